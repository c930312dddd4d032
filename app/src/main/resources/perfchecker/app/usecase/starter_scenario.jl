# Prints a scenario file for a typed setup and call. The code is parsed, never run.
# Arguments, each as hex digits of UTF-8: the package's name, the setup and the call.
using Base: JuliaSyntax

const OWN_SCOPE = (:let, :for, :while, :try, :->, :do, :generator, :quote, :struct, :macro, :module, :global)
const CONDITIONAL = (:if, :elseif, :&&, :||, :macrocall)
const TOP_LEVEL_ONLY = (:using, :import, :struct, :abstract, :primitive, :macro, :module)

"The name in a signature such as `f(x)::T where T`, or `nothing` for anything else."
function function_name(signature::Any)
    Meta.isexpr(signature, (:where, :(::))) && return function_name(signature.args[1])
    return Meta.isexpr(signature, :call) ? signature.args[1] : nothing
end

"The variables that the left side of an assignment, or a signature, binds."
targets(::Any) = Symbol[]
targets(name::Symbol) = all(==('_'), string(name)) ? Symbol[] : [name]
function targets(left::Expr)
    left.head in (:tuple, :parameters) && return mapreduce(targets, vcat, left.args; init = Symbol[])
    return left.head in (:(::), :..., :where, :call) ? targets(left.args[1]) : Symbol[]
end

symbols(::Any) = Symbol[]
symbols(name::Symbol) = [name]
symbols(code::Expr) = mapreduce(symbols, vcat, code.args; init = Symbol[])

"The variables that `code` leaves behind. One that it may leave undefined counts only if it is in `used`."
variables(::Any, ::Vector{Symbol}) = Symbol[]
function variables(code::Expr, used::Vector{Symbol})
    code.head in OWN_SCOPE && return Symbol[]
    if code.head in (:(=), :function) && function_name(code.args[1]) !== nothing
        return targets(code.args[1])
    end
    code.head == :function && return Symbol[]
    # In a tuple, `a = 1` names a field.
    parts = code.head == :tuple ? filter(part -> !Meta.isexpr(part, :(=)), code.args) : code.args
    names = mapreduce(part -> variables(part, used), vcat, parts; init = Symbol[])
    code.head == :(=) && prepend!(names, targets(code.args[1]))
    # A macro such as `@variables x y` may define the names that it is given.
    code.head == :macrocall && append!(names, filter(part -> part isa Symbol, code.args[2:end]))
    return code.head in CONDITIONAL ? filter(in(used), names) : names
end

function needs_top_level(code::Any)
    if Meta.isexpr(code, :macrocall)
        return code.args[1] == Symbol("@enum") || needs_top_level(code.args[end])
    end
    extends_function = Meta.isexpr(code, (:(=), :function)) && function_name(code.args[1]) isa Expr
    return extends_function || Meta.isexpr(code, TOP_LEVEL_ONLY)
end

is_a(node::JuliaSyntax.SyntaxNode, kind::String) = string(JuliaSyntax.kind(node)) == kind

source(node::JuliaSyntax.SyntaxNode) = strip(JuliaSyntax.sourcetext(node))

statements(node::JuliaSyntax.SyntaxNode) =
    is_a(node, "toplevel") ? mapreduce(statements, vcat, JuliaSyntax.children(node); init = []) : [node]

"Splits typed text into statements for the top of the file and the text of a function's body."
function split_text(text::String, role::String)
    nodes = statements(JuliaSyntax.parseall(JuliaSyntax.SyntaxNode, text; filename = role, ignore_warnings = true))
    top = filter(node -> needs_top_level(Expr(node)), nodes)
    # Text that can stay as it is keeps its comments.
    isempty(top) && !any(node -> is_a(node, "const"), nodes) && return String[], text
    body = [is_a(node, "const") ? JuliaSyntax.children(node)[1] : node for node in nodes if !any(t -> t === node, top)]
    return source.(top), join(source.(body), "\n")
end

literals(::Any) = String[]
literals(text::String) = [text]
literals(code::Expr) = mapreduce(literals, vcat, code.args; init = String[])

"Lines of a function's body, indented unless that would change a string that spans lines."
function body_lines(text::String)
    lines = isempty(text) ? String[] : split(text, '\n')
    indented = [isempty(line) ? "" : "        " * line for line in lines]
    return literals(Meta.parseall(join(indented, '\n'))) == literals(Meta.parseall(text)) ? indented : lines
end

function scenario(package::String, typed_setup::String, typed_call::String)
    setup_top, setup = split_text(typed_setup, "setup")
    call_top, call = split_text(typed_call, "call")
    used = symbols(Meta.parseall(call))
    names = unique(variables(Meta.parseall(setup), used))
    inputs = "(; " * join((sprint(Base.show_unquoted, name) for name in names), ", ") * ")"
    state = first(name for name in (Symbol("state", "_"^count) for count in 0:length(used)) if !(name in used))
    return [
        unique(["using " * sprint(Base.show_unquoted, Symbol(package)); setup_top; call_top])
        ""
        "make_case(_) = ("
        "    # Runs before every evaluation and is not timed."
        "    prepare = function ()"
        body_lines(setup)
        "        return " * (isempty(names) ? "nothing" : inputs)
        "    end,"
        "    # Is timed."
        "    operation = function ($state)"
        isempty(names) ? String[] : ["        $inputs = $state"]
        body_lines(call)
        "    end,"
        "    # Write a real check and delete `checks_result`, so that a wrong answer cannot pass for a fast one."
        "    verify = (state, result) -> true,"
        "    checks_result = false,"
        ")"
    ]
end

try
    foreach(println, scenario((String(hex2bytes(digits)) for digits in ARGS)...))
catch problem
    problem isa JuliaSyntax.ParseError || rethrow()
    showerror(stdout, problem)
    exit(3)
end

# Prints a scenario file for a typed setup and call. The code is parsed, never run.
# Arguments, each as hex digits of UTF-8: the package's name, the setup, the call, and a check of `outcome` that may
# be empty.
using Base: JuliaSyntax

include("syntax.jl")

const TOP_LEVEL_ONLY = (:using, :import, :struct, :abstract, :primitive, :macro, :module)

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

"Lines of a function's body, indented unless that would change a string that spans lines."
function body_lines(text::String)
    lines = isempty(text) ? String[] : split(text, '\n')
    indented = [isempty(line) ? "" : "        " * line for line in lines]
    return literals(Meta.parseall(join(indented, '\n'))) == literals(Meta.parseall(text)) ? indented : lines
end

function oracle_lines(check::String, state::Symbol, unpacking::Vector{String})
    isempty(check) && return [
        "    # Write a real check and delete `checks_result`, so that a wrong answer cannot pass for a fast one."
        "    verify = (state, result) -> true,"
        "    checks_result = false,"
    ]
    return [
        "    # Must return true after every evaluation, and is not timed."
        "    verify = function ($state, outcome)"
        unpacking
        body_lines(check)
        "    end,"
    ]
end

function scenario(package::String, typed_setup::String, typed_call::String, check::String)
    setup_top, setup = split_text(typed_setup, "setup")
    call_top, call = split_text(typed_call, "call")
    used = [symbols(Meta.parseall(call)); symbols(Meta.parseall(check))]
    names = unique(variables(Meta.parseall(setup), used))
    inputs = "(; " * join((sprint(Base.show_unquoted, name) for name in names), ", ") * ")"
    state = first(name for name in (Symbol("state", "_"^count) for count in 0:length(used)) if !(name in used))
    unpacking = isempty(names) ? String[] : ["        $inputs = $state"]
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
        unpacking
        body_lines(call)
        "    end,"
        oracle_lines(check, state, unpacking)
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

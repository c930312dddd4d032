# Prints, as TOML, the tests and functions of the files that a TOML file lists. The code is parsed, never run.
import TOML
include("syntax.jl")
include("assertions.jl")

const Table = Dict{String,Any}
const TEST_MACROS = Symbol.(("@test", "@test_throws", "@check"))
const GROUP_MACROS = Symbol.(("@testset", "@testitem"))
const HIDING_MACROS = Symbol.(("@eval", "@generated"))
const LONGEST_PATH = 500

"What was found in one file, and the line that the walk has reached."
mutable struct Scan
    const tests::Vector{Table}
    const functions::Vector{Table}
    const warnings::Vector{Table}
    line::Int
end

"What surrounds a piece of code: labels of test sets, names of modules, and the statements that run before it."
struct Scope
    labels::Vector{String}
    modules::Vector{String}
    earlier::Vector{Any}
end

warn!(scan::Scan, message::String)::Vector{Table} = push!(scan.warnings, Table("line" => scan.line, "message" => message))

"The name of a macro, with or without the prefix of Test or TestItems."
macro_name(name::Symbol)::Symbol = name
function macro_name(name::Any)::Symbol
    qualified = Meta.isexpr(name, :.) && name.args[1] in (:Test, :TestItems) && name.args[2] isa QuoteNode
    return qualified ? name.args[2].value : :other
end

visit!(::Scan, ::Any, ::Scope)::Nothing = nothing

function visit!(scan::Scan, place::LineNumberNode, ::Scope)::Nothing
    scan.line = place.line
    return nothing
end

function visit!(scan::Scan, code::Expr, scope::Scope)::Nothing
    if code.head in (:error, :incomplete)
        report_syntax_error!(scan, code.args[1])
    elseif code.head in (:block, :toplevel)
        visit_in_order!(scan, code.args, scope)
    elseif code.head == :module
        visit!(scan, code.args[end], Scope(scope.labels, [scope.modules; string(code.args[end - 1])], Any[]))
    elseif code.head in (:for, :let)
        visit!(scan, code.args[2], Scope(scope.labels, scope.modules, [scope.earlier; bindings(code)]))
    elseif code.head == :macrocall
        visit_macro!(scan, code, scope)
    elseif code.head != :quote
        note_definition!(scan, code, scope)
        if code.head == :call && code.args[1] == :include && !(code.args[end] isa String)
            warn!(scan, "The path of this include is computed. Files outside the folder are not read.")
        end
        foreach(part -> visit!(scan, part, scope), code.args)
    end
    return nothing
end

function visit_in_order!(scan::Scan, statements::Vector{Any}, scope::Scope)::Nothing
    inner = Scope(scope.labels, scope.modules, copy(scope.earlier))
    for statement in statements
        visit!(scan, statement, inner)
        statement isa Expr && statement.head != :macrocall && push!(inner.earlier, statement)
    end
    return nothing
end

"What a `let` binds, or a loop in its first round, as assignments."
function bindings(code::Expr)::Vector{Any}
    heads = Meta.isexpr(code.args[1], :block) ? code.args[1].args : Any[code.args[1]]
    value(given) = code.head == :for ? Expr(:call, :first, given) : given
    return Any[Expr(:(=), head.args[1], value(head.args[2])) for head in heads if Meta.isexpr(head, :(=))]
end

function note_definition!(scan::Scan, code::Expr, scope::Scope)::Nothing
    name = code.head in (:(=), :function) ? function_name(code.args[1]) : nothing
    if name isa Symbol
        push!(scan.functions, Table("name" => join([scope.modules; string(name)], '.'), "line" => scan.line))
    end
    return nothing
end

function visit_macro!(scan::Scan, code::Expr, scope::Scope)::Nothing
    name, arguments = macro_name(code.args[1]), code.args[3:end]
    visit!(scan, code.args[2], scope)
    if name in TEST_MACROS && length(arguments) > (name == Symbol("@test_throws"))
        facts = Table("line" => scan.line, "macro" => string(name), "context" => scope.labels, "text" => text_of(code))
        push!(scan.tests, merge!(facts, assertion_facts(name, arguments, scope.earlier)))
    elseif name in HIDING_MACROS
        warn!(scan, "$name makes code while it runs, so tests inside it are not found.")
    else
        labels = name in GROUP_MACROS ? [scope.labels; label_of!(scan, arguments)] : scope.labels
        # A test item runs in a module of its own.
        inner = Scope(labels, scope.modules, name == Symbol("@testitem") ? Any[] : scope.earlier)
        foreach(argument -> visit!(scan, argument, inner), arguments)
    end
    return nothing
end

function label_of!(scan::Scan, arguments::Vector{Any})::Vector{String}
    index = findfirst(argument -> argument isa String || Meta.isexpr(argument, :string), arguments)
    index === nothing && return String[]
    arguments[index] isa String && return [valid_text(arguments[index])]
    warn!(scan, "This label is computed, so it is shown as it is written.")
    return [String(strip(text_of(arguments[index]), '"'))]
end

function report_syntax_error!(scan::Scan, problem::Any)::Nothing
    message = "it is incomplete"
    if problem isa Meta.ParseError && problem.detail isa Base.JuliaSyntax.ParseError
        fault = first(filter(diagnostic -> diagnostic.level == :error, problem.detail.diagnostics))
        scan.line = Base.JuliaSyntax.source_line(problem.detail.source, fault.first_byte)
        message = fault.message
    end
    warn!(scan, "This is not valid Julia ($message). What follows it in the file is not read.")
    return nothing
end

could_be_path(text::String)::Bool = isvalid(text) && 0 < length(text) <= LONGEST_PATH && !any(iscntrl, text)

function scan_file(file::String)::Table
    scan = Scan(Table[], Table[], Table[], 1)
    code = Meta.parseall(String(chopprefix(read(file, String), "\ufeff")); filename = file)
    visit!(scan, code, Scope(String[], String[], Any[]))
    strings = isempty(scan.tests) ? String[] : filter(could_be_path, unique(literals(code)))
    return Table("tests" => scan.tests, "functions" => scan.functions, "warnings" => scan.warnings, "strings" => strings)
end

TOML.print(Table("files" => Table[scan_file(file) for file in TOML.parsefile(ARGS[1])["files"]]))

# Takes a test's assertion apart into the work that it does and the check on that work.

const COMPARISONS = (:(==), :(===), :≈, :≃, :isapprox, :isequal)

valid_text(text::String)::String = map(character -> isvalid(character) ? character : '\ufffd', text)

without_lines(code::Any)::Any = code
function without_lines(code::Expr)::Expr
    parts = code.head == :macrocall ? Any[code.args[1]; nothing; code.args[3:end]] : code.args
    bare = Expr(code.head, (without_lines(part) for part in parts if !(part isa LineNumberNode))...)
    # The parser wraps the body of a short function in a block.
    if bare.head in (:->, :(=)) && Meta.isexpr(bare.args[2], :block, 1)
        bare.args[2] = only(bare.args[2].args)
    end
    return bare
end

text_of(code::Any)::String = valid_text(sprint(Base.show_unquoted, without_lines(code)))

is_named_call(code::Any)::Bool = Meta.isexpr(code, :call) && !(code.args[1] isa Symbol && Base.isoperator(code.args[1]))

count_calls(::Any)::Int = 0
count_calls(code::Expr)::Int = is_named_call(code) + sum(count_calls, code.args; init = 0)

function is_literal(code::Any)::Bool
    code isa Union{Number,String,Char} && return true
    Meta.isexpr(code, :call) && code.args[1] == :(:) && return all(is_literal, code.args[2:end])
    return Meta.isexpr(code, (:vect, :tuple, :vcat, :hcat, :row)) && all(is_literal, code.args)
end

"Moves literal arguments into `inputs`. Left in place, the compiler could work out the answer ahead of time."
function hoist!(inputs::Vector{Any}, code::Any)::Any
    Meta.isexpr(code, :call) && code.args[1] != :Val || return code
    arguments = map(code.args[2:end]) do argument
        is_named_call(code) && is_literal(argument) || return hoist!(inputs, argument)
        name = Symbol("input", length(inputs) + 1)
        push!(inputs, Expr(:(=), name, argument))
        name
    end
    return Expr(:call, code.args[1], arguments...)
end

"The work, the check of its `outcome`, and whether the test states what it expects."
function split_assertion(name::Symbol, arguments::Vector{Any})::Tuple{Any,Any,Bool}
    name == Symbol("@test_throws") && return arguments[2], :(outcome isa Exception), false
    assertion = arguments[1]
    is_comparison = Meta.isexpr(assertion, :call) && assertion.args[1] in COMPARISONS
    sides = is_comparison ? findall(part -> !Meta.isexpr(part, (:parameters, :kw)), assertion.args)[2:end] : Int[]
    length(sides) == 2 || return assertion, :(outcome === true), false
    side = count_calls(assertion.args[sides[1]]) > 0 || count_calls(assertion.args[sides[2]]) == 0 ? sides[1] : sides[2]
    check = copy(assertion)
    check.args[side] = :outcome
    tolerances = [
        Expr(:kw, option.args...) for
        option in arguments[2:end] if Meta.isexpr(option, :(=)) && !(option.args[1] in (:broken, :skip))
    ]
    isempty(tolerances) || (check = Expr(:call, :isapprox, check.args[2:end]..., tolerances...))
    return assertion.args[side], check, true
end

"The names that a statement defines or may change."
function written_names(statement::Expr)::Vector{Symbol}
    statement.head == :struct && return symbols(statement.args[2])[1:1]
    changes = statement.head == :call && endswith(string(statement.args[1]), '!') && length(statement.args) > 1
    changes && return symbols(statement.args[2])
    if Meta.isexpr(statement, (:(=), :+=, :-=, :*=, :.=)) && function_name(statement.args[1]) === nothing
        return symbols(statement.args[1])
    end
    statement.head in (:for, :while) && return mapreduce(loop_writes, vcat, statement.args[2].args; init = Symbol[])
    return variables(statement, Symbol[])
end

loop_writes(part::Any)::Vector{Symbol} = part isa Expr && part.head != :macrocall ? written_names(part) : Symbol[]

"A statement that runs before a test. It is read once, since each later test asks about it."
struct Statement
    is_import::Bool
    reads::Vector{Symbol}
    writes::Vector{Symbol}
end

function Statement(code::Expr)::Statement
    code.head in (:using, :import) && return Statement(code != :(using Test), Symbol[], Symbol[])
    reads = symbols(code)
    return Statement(false, reads, isdisjoint(TEST_MACROS, reads) ? written_names(code) : Symbol[])
end

const STATEMENTS = IdDict{Any,Any}()
const TEXTS = IdDict{Any,Any}()

"The texts of the earlier statements that some code depends on, in their order."
function needed_statements(code::Expr, earlier::Vector{Any})::Vector{String}
    names, needed = Set{Symbol}(symbols(code)), String[]
    for index in length(earlier):-1:1
        source = earlier[index]
        statement = get!(() -> Statement(source), STATEMENTS, source)::Statement
        if statement.is_import || !isdisjoint(statement.writes, names)
            pushfirst!(needed, get!(() -> text_of(source), TEXTS, source))
            union!(names, statement.reads)
        end
    end
    return needed
end

function assertion_facts(name::Symbol, arguments::Vector{Any}, earlier::Vector{Any})::Dict{String,Any}
    work, check, expects = split_assertion(name, arguments)
    inputs = Any[]
    call = hoist!(inputs, work)
    if name == Symbol("@test_throws")
        call = Expr(:try, Expr(:block, call), :thrown, Expr(:block, :thrown))
    end
    setup = [needed_statements(Expr(:block, work, check), earlier); map(text_of, inputs)]
    return Dict{String,Any}(
        "operation" => text_of(work),
        "oracle" => expects ? text_of(arguments[1]) : "",
        "setup" => join(setup, '\n'),
        "call" => text_of(call),
        "check" => text_of(check),
    )
end

# Turns a test item into an operation that can be repeated without compiling anything.
#
# Definitions are evaluated once. Every other statement becomes a function whose variables stay
# global, so that the definitions see them as they do in an ordinary test run.

const DEFINING_HEADS = (:using, :import, :export, :public, :struct, :abstract, :primitive, :module, :macro, :const)
const SCOPE_HEADS = (:let, :for, :while, :try, :->, :generator, :comprehension, :flatten, :quote)

"The statements of an item that are repeated."
struct WarmItem
    test::Module
    name::String
    steps::Vector{Any}
    places::Vector{LineNumberNode}
    notes::Vector{String}
end

"Runs the item, and returns its test set."
function (item::WarmItem)(::Nothing)::Any
    set = item.test.DefaultTestSet(item.name)
    recording(() -> foreach(step -> step(), item.steps), item.test, set)
    return set
end

tally_of(item::WarmItem, @nospecialize(set::Any))::Tally = count_results!(Tally(), item.test, set)

function passed(item::WarmItem, @nospecialize(set::Any))::Bool
    tally = tally_of(item, set)
    return isempty(tally.complaints) || throw(StageFailure("item", complaint(tally)))
end

cannot_warm(reason::String)::StageFailure = StageFailure("availability", "it cannot be warmed: $reason")
place_text(place::LineNumberNode)::String = "$(place.file):$(place.line)"

function item_case(request::Message)::FreshOperation
    stopwatch = in_stage(() -> stopwatch_of(request["collector"]), "load")
    call = declared_call(request["item"])
    item = WarmItem(test_library(), call.args[3], Any[], LineNumberNode[], String[])
    has_assertions = in_stage(() -> compile_item!(item, call, request), "item")
    in_stage(() -> check_repeatable(item), "item")
    folder, file = working_folder(call), file_of(place_of(call))
    prepare = () -> (cd(folder); enter_file(file))
    verify = has_assertions ? (_, set) -> passed(item, set) : nothing
    return FreshOperation((; prepare, operation = item, verify), stopwatch)
end

"Runs the item for the first time. Tells whether any assertion passed."
function compile_item!(item::WarmItem, call::Expr, request::Message)::Bool
    scope = item_scope(call)
    scope === nothing && throw(StageFailure("availability", "the item is skipped."))
    set = item.test.DefaultTestSet(item.name)
    obstacles = String[]
    recording(item.test, set) do
        for statement in item_statements(evaluate, call, request)
            Base.invokelatest(add_statement!, item, obstacles, scope, statement)
        end
    end
    Base.invokelatest(passed, item, set)
    isempty(obstacles) || throw(cannot_warm(first(obstacles)))
    isempty(item.steps) && throw(cannot_warm("it holds only definitions, which run once."))
    return Base.invokelatest(tally_of, item, set).passes > 0
end

function add_statement!(item::WarmItem, obstacles::Vector{String}, scope::Module, statement::Statement)::Nothing
    code, place = statement.code, statement.place
    enter_file(file_of(place))
    if Meta.isexpr(code, :call, 2) && code.args[1] === :include
        for included in included_statements(scope, statement)
            Base.invokelatest(add_statement!, item, obstacles, scope, included)
        end
        return nothing
    end
    step = as_function(scope, statement, Symbol("statement ", length(item.steps) + 1))
    if step !== nothing
        Base.invokelatest(step)
        push!(item.steps, step)
        push!(item.places, place)
        return nothing
    end
    before = assertions(tally_of(item, item.test.get_testset()))
    evaluate(scope, statement)
    if assertions(Base.invokelatest(tally_of, item, item.test.get_testset())) > before
        push!(obstacles, "$(place_text(place)) both tests and defines or imports, which can be done only once. " *
                         "Move the definition to the item's top level.")
    elseif computes_value(code)
        push!(item.notes, "The value at $(basename(file_of(place))):$(place.line) is computed once, and is not timed.")
    end
    return nothing
end

function included_statements(scope::Module, statement::Statement)::Vector{Statement}
    name = evaluate(scope, Statement(statement.code.args[2], statement.place))
    file = normpath(joinpath(dirname(file_of(statement.place)), name))
    return block_statements!(Statement[], Meta.parseall(read(file, String); filename = file), statement.place)
end

"Whether a statement gives a constant or a typed global the result of a call."
function computes_value(@nospecialize(code::Any))::Bool
    Meta.isexpr(code, :const) && return computes_value(code.args[1])
    return Meta.isexpr(code, :(=)) && !is_signature(code.args[1]) && holds_call(code.args[2])
end

holds_call(@nospecialize(code::Any))::Bool = code isa Expr && (code.head === :call || any(holds_call, code.args))

function is_signature(@nospecialize(code::Any))::Bool
    return Meta.isexpr(code, :call) || (Meta.isexpr(code, (:where, :(::)), 2) && is_signature(code.args[1]))
end

"A statement as a function without arguments, or `nothing` for a definition."
function as_function(scope::Module, statement::Statement, name::Symbol)::Any
    globals = Symbol[]
    collect_globals!(globals, macroexpand(scope, statement.code)) || return nothing
    # Without inlining, a call on literals is not folded away, just as it is not at top level.
    call_sites = Expr(:macrocall, GlobalRef(Base, Symbol("@noinline")), statement.place, Expr(:block, statement.code))
    body = Expr(:block, statement.place, (Expr(:global, each) for each in unique(globals))..., call_sites, nothing)
    lowered = Meta.lower(scope, Expr(:function, Expr(:call, name), body))
    return Meta.isexpr(lowered, :error) ? nothing : Core.eval(scope, lowered)
end

"Adds the globals that top-level code assigns. False if the code defines something or evaluates other code."
function collect_globals!(globals::Vector{Symbol}, @nospecialize(code::Any))::Bool
    (code isa Expr && !(code.head in SCOPE_HEADS)) || return true
    code.head in DEFINING_HEADS && return false
    code.head === :function && return Meta.isexpr(code.args[1], :tuple)
    code.head === :local && return true
    code.head === :call && is_eval(code.args[1]) && return false
    if is_assignment(code.head)
        is_signature(code.args[1]) && return false
        assigned_names!(globals, code.args[1])
    end
    # In a tuple, `name = value` is a field.
    parts = code.head === :tuple ? Any[Meta.isexpr(part, :(=)) ? part.args[2] : part for part in code.args] : code.args
    return all(part -> collect_globals!(globals, part), parts)
end

function is_eval(@nospecialize(callee::Any))::Bool
    callee isa GlobalRef && return callee.name in (:eval, :include)
    Meta.isexpr(callee, :., 2) && callee.args[2] isa QuoteNode && return is_eval(callee.args[2].value)
    return callee in (:eval, :include)
end

is_assignment(head::Symbol)::Bool = endswith(String(head), '=') && !startswith(String(head), '.')

"A macro's own variables, which have `#` in their names, stay local."
function assigned_names!(globals::Vector{Symbol}, @nospecialize(target::Any))::Nothing
    if target isa Symbol
        occursin('#', String(target)) || all(==('_'), String(target)) || push!(globals, target)
    elseif Meta.isexpr(target, (:tuple, :parameters, :...))
        foreach(part -> assigned_names!(globals, part), target.args)
    elseif Meta.isexpr(target, :(::), 2)
        assigned_names!(globals, target.args[1])
    end
    return nothing
end

"Refuses an item that passes only once, or that defines code anew each time and so would time the compiler."
function check_repeatable(item::WarmItem)::Nothing
    try
        passed(item, item(nothing))
    catch error
        cause = failure_of("item", error, catch_backtrace()).cause
        throw(cannot_warm("it passes once and then fails, so it depends on state that it changes. $cause"))
    end
    Base.cumulative_compile_timing(true)
    suspects = intersect(compiling_steps(item), compiling_steps(item))
    Base.cumulative_compile_timing(false)
    isempty(suspects) && return nothing
    place = place_text(item.places[first(suspects)])
    throw(cannot_warm("$place compiles new code each time it runs, as `eval` and `include` do."))
end

function compiling_steps(item::WarmItem)::Vector{Int}
    found = Int[]
    recording(item.test, item.test.DefaultTestSet(item.name)) do
        for (index, step) in enumerate(item.steps)
            before, world = spent_so_far(), Base.get_world_counter()
            step()
            cost = spent_so_far() - before
            (Base.get_world_counter() != world || 10 * cost.compile_nanos > cost.nanos) && push!(found, index)
        end
    end
    return found
end

case_notes(@nospecialize(case::Any))::Vector{String} =
    case isa FreshOperation && case.operation isa WarmItem ? case.operation.notes : String[]

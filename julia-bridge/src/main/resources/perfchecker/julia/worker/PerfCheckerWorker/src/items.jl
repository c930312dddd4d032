# Runs a test item as a test runner does, with only the standard library's Test.

const TEST_LIBRARY = Base.PkgId(Base.UUID("8dfed614-e22c-5e08-85e1-65c5234f0b40"), "Test")
const MOST_COMPLAINTS = 5

"The parent of this process's `@testmodule`s, which can thus import each other."
const SETUP_MODULES = Ref{Module}()

"Loaded on first use, since it would slow the start of every worker."
test_library()::Module = Base.require(TEST_LIBRARY)

"A top-level statement, and where it was written."
struct Statement
    code::Any
    place::LineNumberNode
    Statement(@nospecialize(code::Any), place::LineNumberNode) = new(code, place)
end

"What a test set recorded."
mutable struct Tally
    passes::Int
    failures::Int
    errors::Int
    broken::Int
    const complaints::Vector{String}
end

Tally()::Tally = Tally(0, 0, 0, 0, String[])
assertions(tally::Tally)::Int = tally.passes + tally.failures + tally.errors + tally.broken
complaint(tally::Tally)::String = first(join(tally.complaints, "\n\n"), MAX_CAUSE_CHARACTERS)

"The macro call that a request means. Its text comes with the request, since it may be another revision's."
function declared_call(wanted::Message)::Expr
    file = normpath(joinpath(START_DIRECTORY[], wanted["file"]::String))
    return declarations(Meta.parseall(wanted["text"]::String; filename = file))[wanted["index"]::Int + 1]
end

file_of(place::LineNumberNode)::String = String(place.file::Symbol)

"The statements of a block, and of the blocks in it, which open no scope."
function block_statements!(found::Vector{Statement}, block::Expr, place::LineNumberNode)::Vector{Statement}
    for code in block.args
        if code isa LineNumberNode
            place = code
        elseif Meta.isexpr(code, (:block, :toplevel)) && !any(part -> Meta.isexpr(part, :local), code.args)
            block_statements!(found, code, place)
        else
            push!(found, Statement(code, place))
        end
    end
    return found
end

body_of(call::Expr)::Vector{Statement} = block_statements!(Statement[], last(call.args)::Expr, place_of(call))

"Makes `include` start from the file that a statement is in."
enter_file(file::String)::Nothing = (task_local_storage(:SOURCE_PATH, file); nothing)

function evaluate(scope::Module, statement::Statement)::Any
    enter_file(file_of(statement.place))
    return Core.eval(scope, Expr(:toplevel, statement.place, statement.code))
end

"An older revision may lack the folder that the item is in."
function working_folder(call::Expr)::String
    folder = dirname(file_of(place_of(call)))
    return isdir(folder) ? folder : START_DIRECTORY[]
end

"A module to run an item in, or `nothing` if the item asks to be skipped."
function item_scope(call::Expr)::Union{Module,Nothing}
    ENV["PERFCHECKER_TESTITEM_MODE"] = "performance"
    cd(working_folder(call))
    scope = new_module()
    skip = evaluate(scope, Statement(item_options(call)[:skip], place_of(call)))
    skip isa Bool || error("`skip` must give true or false, not a $(typeof(skip))")
    return skip ? nothing : scope
end

"Evaluates the setup modules that this process lacks, and returns all that is left to run in the item's module."
function item_statements(@nospecialize(run::Any), call::Expr, request::Message)::Vector{Statement}
    found = Statement[]
    if item_options(call)[:default_imports]::Bool
        for name in ("Test", request["package"]::String)
            isempty(name) || push!(found, Statement(:(using $(Symbol(name))), place_of(call)))
        end
    end
    for wanted in request["setups"]::Vector
        setup = declared_call(wanted)
        if setup.args[1] === Symbol("@testsnippet")
            append!(found, body_of(setup))
        else
            path = Expr(:., :Main, nameof(parentmodule(setup_module(run, setup))), setup.args[3])
            push!(found, Statement(Expr(:using, path), place_of(call)))
        end
    end
    return append!(found, body_of(call))
end

function setup_module(@nospecialize(run::Any), setup::Expr)::Module
    isassigned(SETUP_MODULES) || (SETUP_MODULES[] = new_module())
    name = setup.args[3]::Symbol
    return load_once("@testmodule $name") do
        scope = Core.eval(SETUP_MODULES[], Expr(:module, true, name, Expr(:block)))
        for statement in body_of(setup)
            run(scope, statement)
        end
        scope
    end
end

"Calls `action` with `set` as the current test set."
function recording(@nospecialize(action::Any), test::Module, @nospecialize(set::Any))::Any
    # Julia 1.13 keeps the current test set in a scoped value instead of a stack.
    @static if VERSION >= v"1.13-"
        return Base.ScopedValues.with(action, test.CURRENT_TESTSET => set, test.TESTSET_DEPTH => 1)
    else
        test.push_testset(set)
        try
            return action()
        finally
            test.pop_testset()
        end
    end
end

function count_results!(tally::Tally, test::Module, @nospecialize(result::Any))::Tally
    if result isa test.Pass
        tally.passes += 1
    elseif result isa test.Broken
        tally.broken += 1
    elseif result isa test.Result
        result isa test.Fail ? (tally.failures += 1) : (tally.errors += 1)
        length(tally.complaints) < MOST_COMPLAINTS && push!(tally.complaints, without_trace(sprint(show, result)))
    else
        result isa test.DefaultTestSet && (tally.passes += result.n_passed::Int)
        for inner in (hasproperty(result, :results) ? result.results : ())
            count_results!(tally, test, inner)
        end
    end
    return tally
end

without_trace(text::String)::String = strip(first(split(text, "Stacktrace:")))

"Running totals of a process."
struct Spent
    nanos::Int
    compile_nanos::Int
    bytes::Int
end

spent_so_far()::Spent = Spent(time_ns(), first(Base.cumulative_compile_time_ns()), Base.gc_bytes())
Base.:+(a::Spent, b::Spent)::Spent = Spent(a.nanos + b.nanos, a.compile_nanos + b.compile_nanos, a.bytes + b.bytes)
Base.:-(a::Spent, b::Spent)::Spent = Spent(a.nanos - b.nanos, a.compile_nanos - b.compile_nanos, a.bytes - b.bytes)

"Evaluates statements, and adds up what those that import packages cost."
mutable struct ImportMeter
    total::Spent
end

function (meter::ImportMeter)(scope::Module, statement::Statement)::Nothing
    before = spent_so_far()
    try
        evaluate(scope, statement)
    finally
        is_import(statement.code) && (meter.total += spent_so_far() - before)
    end
    return nothing
end

"Runs an item once and times all of it. What it throws is a result, and no failure of the request."
function run_item(request::Message)::Message
    test, call = test_library(), declared_call(request["item"])
    # An empty item first, so that compiling this worker's own code is not charged to the user's.
    rehearsal = Expr(:macrocall, call.args[1], place_of(call), "", :(default_imports = false), Expr(:block))
    Base.invokelatest(time_item, test, rehearsal, Message("setups" => Any[]))
    return Base.invokelatest(time_item, test, call, request)
end

@noinline function time_item(test::Module, call::Expr, request::Message)::Message
    set, tally, meter = test.DefaultTestSet(call.args[3]), Tally(), ImportMeter(Spent(0, 0, 0))
    skipped, thrown, start, stop = false, nothing, spent_so_far(), spent_so_far()
    Base.cumulative_compile_timing(true)
    try
        scope = item_scope(call)
        skipped = scope === nothing
        start = spent_so_far()
        skipped || recording(() -> run_statements(meter, scope, call, request), test, set)
        stop = spent_so_far()
    catch error
        stop = spent_so_far()
        thrown = failure_of("item", error, catch_backtrace())
    end
    Base.invokelatest(count_results!, tally, test, set)
    thrown === nothing || (tally.errors += 1; push!(tally.complaints, thrown.cause))
    own = stop - start - meter.total
    return Message(
        "skipped" => skipped,
        "passes" => tally.passes,
        "failures" => tally.failures,
        "errors" => tally.errors,
        "broken" => tally.broken,
        "message" => complaint(tally),
        "nanos" => own.nanos,
        "compile_nanos" => own.compile_nanos,
        "bytes" => own.bytes,
        "load_nanos" => meter.total.nanos,
    )
end

function run_statements(meter::ImportMeter, scope::Module, call::Expr, request::Message)::Nothing
    for statement in item_statements(meter, call, request)
        meter(scope, statement)
    end
    return nothing
end

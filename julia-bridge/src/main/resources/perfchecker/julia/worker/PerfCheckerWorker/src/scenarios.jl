const LOADED_FILES = Dict{String,Any}()

"Loads a file once in a process. If that fails, all its cases fail alike."
function load_once(@nospecialize(load::Any), file::String)::Any
    outcome = get!(LOADED_FILES, file) do
        try
            in_stage(load, "load")
        catch failure
            failure
        end
    end
    return outcome isa StageFailure ? throw(outcome) : outcome
end

"A module with its own `include` and `eval`, which `Module()` lacks."
function new_module()::Module
    return Core.eval(Main, Expr(:module, true, gensym(:Workload), Expr(:block)))
end

function source_module(source::String)::Module
    file = joinpath(START_DIRECTORY[], source)
    return load_once(file) do
        scope = new_module()
        Base.include(scope, file)
        scope
    end
end

function scenario_case(request::Message)::FreshOperation
    stopwatch = in_stage(() -> stopwatch_of(request["collector"]), "load")
    scope = source_module(request["source"])
    Random.seed!(request["seed"]::Int)
    steps = in_stage(() -> call_factory(scope, request), "factory")
    isdefined(steps, :availability) && check_availability(getfield(steps, :availability))
    return FreshOperation(steps, stopwatch)
end

@noinline function call_factory(scope::Module, request::Message)::Any
    factory = find_factory(scope, request["factory"], request["source"])
    return checked_steps(factory(request["parameters"]), factory)
end

function find_factory(scope::Module, name::String, source::String)::Any
    found = scope
    for part in Symbol.(split(name, '.'))
        if found isa Module && !isdefined(found, part)
            throw(StageFailure("factory", "$source defines no $name"))
        end
        found = getproperty(found, part)
    end
    return found
end

function checked_steps(@nospecialize(steps::Any), @nospecialize(factory::Any))::NamedTuple
    if !(steps isa NamedTuple)
        problem = "it returned a $(typeof(steps)), not a NamedTuple"
        throw(StageFailure("factory", problem * definition_place(factory)))
    end
    for name in (:prepare, :operation, :verify)
        if !isdefined(steps, name) || getfield(steps, name) === nothing
            throw(StageFailure("factory", "its result has no `$name`" * definition_place(factory)))
        end
    end
    is_placeholder = isdefined(steps, :checks_result) && getfield(steps, :checks_result) === false
    return is_placeholder ? Base.structdiff(steps, (verify = nothing,)) : steps
end

function check_availability(@nospecialize(availability::Any))::Nothing
    availability === nothing && return nothing
    in_stage("factory") do
        answer = availability()
        answer.available::Bool || throw(StageFailure("availability", string(answer.reason)))
    end
    return nothing
end

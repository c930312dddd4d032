"A case whose every evaluation gets a state of its own. Absent steps are `nothing`."
mutable struct FreshOperation
    const prepare::Any
    const operation::Any
    const synchronize::Any
    verify::Any
    const cleanup::Any
    stopwatch::Any
    const states::Vector{Any}
    state_type::Any
    loop::Any
end

const STEP_NAMES = (:prepare, :operation, :synchronize, :verify, :cleanup)

function FreshOperation(@nospecialize(steps::NamedTuple), @nospecialize(stopwatch::Any))
    found = Any[isdefined(steps, name) ? getfield(steps, name) : nothing for name in STEP_NAMES]
    return FreshOperation(found..., stopwatch, Any[], Union{}, nothing)
end

"The timed code. States come from an untyped vector, so the compiler cannot fold or hoist the work."
mutable struct TimedLoop{State,Operation,Synchronize,Results}
    const operation::Operation
    const synchronize::Synchronize
    const states::Vector{Any}
    const results::Results
    runs::Int
end

function (loop::TimedLoop{State})()::Nothing where {State}
    states, results = loop.states, loop.results
    for index in 1:length(states)
        state = (@inbounds states[index])::State
        result = loop.operation(state)
        loop.synchronize === nothing || loop.synchronize(state, result)
        @inbounds results[index] = result
    end
    loop.runs += 1
    return nothing
end

const MAX_EVALUATIONS = 1000

"Builds and compiles the loop. Its results are typed, because boxing them would count as allocation."
function compile_loop!(case::FreshOperation, @nospecialize(state_type::Any))::Nothing
    result_type = Union{Base.return_types(case.operation, Tuple{state_type})...}
    results = Vector{result_type === Union{} ? Any : result_type}(undef, MAX_EVALUATIONS)
    step_types = (Core.Typeof(case.operation), Core.Typeof(case.synchronize))
    loop_type = TimedLoop{state_type,step_types...,typeof(results)}
    fields = Any[case.operation, case.synchronize, case.states, results, 0]
    case.loop = new_struct(loop_type, fields)
    case.state_type = state_type
    return nothing
end

"Constructs without compiling a constructor."
function new_struct(type::DataType, fields::Vector{Any})::Any
    return ccall(:jl_new_structv, Any, (Any, Ptr{Any}, UInt32), type, fields, length(fields))
end

function take_sample!(case::FreshOperation, evaluations::Int)::Reading
    stage = "prepare"
    try
        prepare_states!(case, evaluations)
        stage = "operation"
        setfield!(case.loop, :runs, 0)
        reading = case.stopwatch(case.loop)::Reading
        runs = getfield(case.loop, :runs)::Int
        runs == 1 || throw(StageFailure("collector", "the collector ran one sample $runs times"))
        stage = "verify"
        verify_results(case)
        return reading / evaluations
    catch error
        throw(failure_of(stage, error, catch_backtrace()))
    finally
        clean_up!(case)
    end
end

function prepare_states!(case::FreshOperation, count::Int)::Nothing
    for _ in 1:count
        state = case.prepare()
        push!(case.states, state)
        if !(state isa case.state_type)
            compile_loop!(case, case.loop === nothing ? Core.Typeof(state) : Any)
        end
    end
    return nothing
end

function verify_results(case::FreshOperation)::Nothing
    case.verify === nothing && return nothing
    results = getfield(case.loop, :results)
    for (index, state) in enumerate(case.states)
        answer = case.verify(state, results[index])
        if answer !== true
            shown = first(repr(answer; context = :limit => true)::String, 200)
            throw(StageFailure("verify", "it returned $shown, not true$(definition_place(case.verify))"))
        end
    end
    return nothing
end

function clean_up!(case::FreshOperation)::Nothing
    states = case.states
    try
        case.cleanup === nothing || disable_sigint() do
            in_stage(() -> foreach(state -> case.cleanup(state), states), "cleanup")
        end
    finally
        empty!(states)
    end
    return nothing
end

"Whether several states may be prepared ahead: operating on one must leave the next untouched."
function allows_batches(case::FreshOperation)::Bool
    case.cleanup === nothing || return false
    return in_stage("prepare") do
        prepare_states!(case, 2)
        waiting = pop!(case.states)
        before = fingerprint(waiting)
        case.loop()
        empty!(case.states)
        before !== nothing && before == fingerprint(waiting)
    end
end

stated_evaluations(::FreshOperation)::Int = 0
has_oracle(case::FreshOperation)::Bool = case.verify !== nothing
has_cleanup(case::FreshOperation)::Bool = case.cleanup !== nothing

"What a stopwatch reads for an operation that does nothing."
function empty_loop_nanos(@nospecialize(stopwatch::Any), evaluations::Int)::Float64
    case = FreshOperation((prepare = () -> 0, operation = identity), stopwatch)
    return minimum(take_sample!(case, evaluations).nanos for _ in 1:20)
end

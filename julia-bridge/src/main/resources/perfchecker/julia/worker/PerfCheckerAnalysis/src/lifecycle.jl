"""
Evaluates a case once. `observe(state, run)` must call `run()` and return the result with its reading, which
this returns. The oracle and the cleanup follow, so a cleanup cannot hide anything from the observer.
"""
function observed(@nospecialize(observe::Any), case::FreshOperation)::Any
    state = in_stage(case.prepare, "prepare")
    try
        result, reading = in_stage(() -> observe(state, Evaluation(case, state)), "operation")
        check(case, state, result)
        return reading
    finally
        push!(case.states, state)
        Worker.clean_up!(case)
    end
end

"Operates and synchronizes. Its fields are untyped, so that only the workload is left to compile."
struct Evaluation
    case::FreshOperation
    state::Any
end

function (evaluation::Evaluation)()::Any
    case, state = evaluation.case, evaluation.state
    result = case.operation(state)
    case.synchronize === nothing || case.synchronize(state, result)
    return result
end

function check(case::FreshOperation, @nospecialize(state::Any), @nospecialize(result::Any))::Nothing
    case.verify === nothing && return nothing
    answer = in_stage(() -> case.verify(state, result), "verify")
    answer === true && return nothing
    throw(StageFailure("verify", "it did not return true$(Worker.definition_place(case.verify))"))
end

"The type of a case's state, once the case has been seen to work."
function verified_state_type(case::FreshOperation)::Any
    return observed(with_state_type, case)
end

with_state_type(@nospecialize(state::Any), run::Evaluation)::Tuple{Any,Any} = run(), Core.Typeof(state)

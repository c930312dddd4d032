"The workload file of a suite's feature. `shared` holds the one state of a feature that reuses it."
struct FeatureFile
    scope::Module
    oracle::String
    shared::Vector{Any}
end

const FEATURES = Dict{Int,FeatureFile}()

function hook(feature::FeatureFile, name::String)::Any
    symbol = Symbol(name)
    return !isempty(name) && isdefined(feature.scope, symbol) ? getglobal(feature.scope, symbol) : nothing
end

function feature_case(request::Message)::FreshOperation
    stopwatch = in_stage(() -> stopwatch_of(request["collector"]), "load")
    scope = request["alone"]::Bool ? Main : new_module()
    in_stage(() -> Base.include(scope, joinpath(START_DIRECTORY[], request["source"]::String)), "load")
    feature = FEATURES[request["case"]] = FeatureFile(scope, request["oracle"], Any[])
    steps = in_stage(() -> feature_steps(feature, request["fresh"]::Bool), "prepare")
    GC.enable(request["gc"]::Bool)
    return FreshOperation(steps, stopwatch)
end

function feature_steps(feature::FeatureFile, fresh::Bool)::NamedTuple
    operation = hook(feature, "perf_workload")
    operation === nothing && throw(StageFailure("load", "the file defines no perf_workload(state)"))
    prepare = something(hook(feature, "perf_setup"), Returns(nothing))
    synchronize = hook(feature, "perf_synchronize")
    if !fresh
        push!(feature.shared, prepare())
        return untyped_steps(SharedState(feature), operation, synchronize, nothing, nothing)
    end
    oracle = hook(feature, feature.oracle)
    verify = oracle === nothing ? nothing : OracleCheck(oracle)
    return untyped_steps(prepare, operation, synchronize, verify, hook(feature, "perf_cleanup"))
end

"Of one type for every workload, so that nothing is compiled for it."
function untyped_steps(@nospecialize(steps::Any...))::NamedTuple
    return NamedTuple{STEP_NAMES,NTuple{5,Any}}(steps)
end

struct SharedState
    feature::FeatureFile
end

(state::SharedState)()::Any = only(state.feature.shared)

struct OracleCheck
    oracle::Any
end

function (check::OracleCheck)(@nospecialize(state::Any), @nospecialize(result::Any))::Bool
    oracle = check.oracle
    returned = applicable(oracle, state, result) ? oracle(state, result) : call_on_state(oracle, state)
    answer = interpret(returned, false)
    answer["status"] == "failed" && throw(StageFailure("oracle", answer["message"]))
    return true
end

function call_on_state(@nospecialize(check::Any), @nospecialize(state::Any))::Any
    return applicable(check, state) ? check(state) : check()
end

"Runs the probes and then, if asked to, the oracle, on one state."
function qualify_feature(request::Message)::Message
    feature, case = FEATURES[request["case"]], CASES[request["case"]]::FreshOperation
    push!(case.states, in_stage(case.prepare, "prepare"))
    try
        state = only(case.states)
        probes = Any[probe_answer(feature, probe["function"]::String, state) for probe in request["probes"]::Vector]
        unblocked = all(zip(request["probes"]::Vector, probes)) do (probe, answer)
            !probe["blocking"] || answer["status"] == "passed"
        end
        asked = unblocked && request["oracle"]::Bool
        correctness = asked ? oracle_answer(feature, case, state, request["required"]) : answer_of("not_checked", "")
        return Message("probes" => probes, "correctness" => correctness)
    finally
        clean_up!(case)
    end
end

function probe_answer(feature::FeatureFile, name::String, @nospecialize(state::Any))::Message
    probe = hook(feature, name)
    probe === nothing && return answer_of("unavailable", "$name is not defined")
    return answer_from(() -> call_on_state(probe, state), true)
end

function oracle_answer(feature::FeatureFile, case::FreshOperation, @nospecialize(state::Any), required::Bool)::Message
    oracle = hook(feature, feature.oracle)
    oracle === nothing && return answer_of(required ? "failed" : "not_checked", "$(feature.oracle) is not defined")
    if !applicable(oracle, state) && !applicable(oracle)
        result = in_stage(() -> case.operation(state), "operation")
        case.synchronize === nothing || in_stage(() -> case.synchronize(state, result), "operation")
        return answer_from(() -> oracle(state, result), false)
    end
    return answer_from(() -> call_on_state(oracle, state), false)
end

"Cleans up the state that a feature has reused."
function finish_feature(request::Message)::Message
    feature = FEATURES[request["case"]]
    cleanup = hook(feature, "perf_cleanup")
    while cleanup !== nothing && !isempty(feature.shared)
        state = pop!(feature.shared)
        in_stage(() -> cleanup(state), "cleanup")
    end
    return Message()
end

function feature_facts(feature::FeatureFile)::Message
    return Message(
        "oracle" => hook(feature, feature.oracle) !== nothing,
        "unused_oracle" => isempty(feature.oracle) && hook(feature, "perf_oracle") !== nothing,
        "finish" => !isempty(feature.shared) && hook(feature, "perf_cleanup") !== nothing,
    )
end

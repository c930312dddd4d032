const Case = Union{FreshOperation,SuiteLeaf}
const CASES = Dict{Int,Case}()

"Answers requests until the controller closes the channel."
function serve()::Nothing
    Base.exit_on_sigint(false)
    START_DIRECTORY[] = pwd()
    requests, replies = take_streams()
    send(replies, Message("protocol" => PROTOCOL_VERSION))
    while !eof(requests)
        send(replies, reply_to(parse_request(readline(requests))))
    end
    return nothing
end

function reply_to(request::Message)::Message
    try
        return Base.invokelatest(HANDLERS[request["type"]], request)
    catch error
        failure = failure_of("worker", error, catch_backtrace())
        return Message("stage" => failure.stage, "cause" => failure.cause)
    end
end

function list_suite(request::Message)::Message
    Random.seed!(request["seed"]::Int)
    leaves = suite_leaves(request["source"])
    return Message("leaves" => Any[Message("id" => id, "tags" => leaf.tags) for (id, leaf) in leaves])
end

function define_case(request::Message)::Message
    request["layout"] == 0 || pad_layout(request["layout"])
    Random.seed!(request["seed"]::Int)
    case = DEFINERS[request["kind"]](request)::Case
    CASES[request["case"]] = case
    facts = Message(
        "oracle" => has_oracle(case),
        "cleanup" => has_cleanup(case),
        "evaluations" => stated_evaluations(case),
        "notes" => case_notes(case),
        "version" => collector_version(request["collector"]),
    )
    feature = get(FEATURES, request["case"], nothing)
    return feature === nothing ? facts : merge!(facts, Base.invokelatest(feature_facts, feature))
end

"Loads a collector and compiles its sampling, ahead of a case."
function prepare_collector(request::Message)::Message
    in_stage(() -> Base.invokelatest(stopwatch_of(request["collector"]), Returns(nothing)), "load")
    # The first collections go through all that was loaded, and are by far the slowest.
    settle_heap(request)
    return Message()
end

function take_batch(request::Message)::Message
    case = CASES[request["case"]]
    evaluations = request["evaluations"]::Int
    move_to_core(request["core"])
    Random.seed!(request["seed"]::Int)
    bytes_before = Base.gc_bytes()
    start = time_ns()
    for _ in 1:(request["discarded"]::Int)
        take_sample!(case, evaluations)
    end
    readings = Reading[]
    for _ in 1:(request["samples"]::Int)
        push!(readings, take_sample!(case, evaluations))
    end
    reply = columns(readings)
    reply["elapsed"] = Int(time_ns() - start)
    reply["garbage"] = Base.gc_bytes() - bytes_before
    reply["core"] = current_core()
    reply["collection"] = request["collect"]::Bool ? young_collection_nanos() : 0
    return reply
end

function columns(readings::Vector{Reading})::Message
    return Message(
        String(name) => Float64[getfield(reading, name) for reading in readings] for
        name in fieldnames(Reading)
    )
end

function young_collection_nanos()::Int
    start = time_ns()
    GC.gc(false)
    return time_ns() - start
end

function check_batching(request::Message)::Message
    return Message("allowed" => allows_batches(CASES[request["case"]]))
end

function time_empty_loop(request::Message)::Message
    stopwatch = stopwatch_of(request["collector"])
    return Message("nanos" => empty_loop_nanos(stopwatch, min(request["evaluations"]::Int, MAX_EVALUATIONS)))
end

"Clears away what compiling left, then times a collection that has nothing to do."
function settle_heap(::Message)::Message
    return Message("collection" => minimum(young_collection_nanos() for _ in 1:4))
end

const DEFINERS = Dict{String,Any}(
    "scenario" => scenario_case,
    "expression" => expression_case,
    "leaf" => suite_case,
    "feature" => feature_case,
    "item" => item_case,
)

const HANDLERS = Dict{String,Any}(
    "import" => import_package,
    "precompile" => precompile_package,
    "first-call" => time_first_call,
    "list" => list_suite,
    "outline" => outline_files,
    "run-item" => run_item,
    "define" => define_case,
    "collector" => prepare_collector,
    "qualify" => qualify_feature,
    "finish" => finish_feature,
    "traffic" => sample_traffic,
    "memory" => memory_snapshots,
    "sample" => sample_case,
    "stacks" => sampled_stacks,
    "allocations" => allocation_stacks,
    "batch" => take_batch,
    "check-batching" => check_batching,
    "empty-loop" => time_empty_loop,
    "settle" => settle_heap,
)

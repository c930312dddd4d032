# The analyzers that watch the running operation.

"A short operation is repeated for this long in each sample, or no collection would ever fall into one."
const SAMPLE_NANOS = 40_000_000

function with_seconds(@nospecialize(::Any), run::Evaluation)::Tuple{Any,Any}
    start = time_ns()
    result = run()
    return result, (time_ns() - start) / 1e9
end

function time_calls(case::FreshOperation, ::Message)::Message
    first_call = observed(with_seconds, case)
    warm = minimum(observed(with_seconds, case)::Float64 for _ in 1:3)
    return Message("measurements" => Message("first_case_seconds" => first_call, "warm_case_seconds" => warm))
end

function with_counters(@nospecialize(::Any), run::Evaluation)::Tuple{Any,Any}
    timed = @timed run()
    row = Message("operation_seconds" => timed.time, "gc_seconds" => timed.gctime, "allocated_bytes" => timed.bytes)
    for name in (:pause, :full_sweep, :poolalloc, :bigalloc, :malloc, :realloc)
        row[string(name)] = Int(getfield(timed.gcstats, name))
    end
    for name in (:lock_conflicts, :compile_time, :recompile_time)
        haskey(timed, name) && (row[string(name)] = timed[name])
    end
    row["evaluations"] = 1
    return timed.value, row
end

function counter_sample(case::FreshOperation)::Message
    start = time_ns()
    total = observed(with_counters, case)::Message
    while time_ns() - start < SAMPLE_NANOS
        mergewith!(+, total, observed(with_counters, case)::Message)
    end
    return total
end

function read_counters(case::FreshOperation, request::Message)::Message
    verified_state_type(case)
    # The first collections go through all that loading and compiling left.
    GC.gc()
    GC.gc(false)
    return Message("measurements" => Message("samples" => Any[counter_sample(case) for _ in 1:request["samples"]]))
end

function with_sizes(@nospecialize(state::Any), run::Evaluation)::Tuple{Any,Any}
    row = Message("state_before_bytes" => Base.summarysize(state), "process_before" => Worker.process_memory())
    result = run()
    row["process_after"] = Worker.process_memory()
    row["state_after_bytes"] = Base.summarysize(state)
    row["state_and_result_bytes"] = Base.summarysize(Any[state, result]) - Base.summarysize(Any[nothing, nothing])
    return result, row
end

function read_sizes(case::FreshOperation, request::Message)::Message
    verified_state_type(case)
    return Message("measurements" => Message("samples" => Any[observed(with_sizes, case) for _ in 1:request["samples"]]))
end

function take_heap_snapshot(case::FreshOperation, request::Message)::Message
    snapshot = load_package("Profile", "9abbd945-dff8-562f-b5e8-e1ebf5ef1b79").take_heap_snapshot
    if !Base.invokelatest(hasmethod, snapshot, Tuple{String}, (:redact_data,))
        throw(StageFailure("availability", "Julia $VERSION would write the content of strings into a heap snapshot."))
    end
    verified_state_type(case)
    return observed(case) do state, run
        result = run()
        GC.@preserve state result in_stage(() -> snapshot(request["file"]; redact_data = true), "worker")
        result, Message()
    end
end

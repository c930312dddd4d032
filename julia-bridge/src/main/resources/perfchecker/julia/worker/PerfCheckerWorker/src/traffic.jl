# One call of a feature's workload, between two readings of the network counters.

interface_table(wanted::Bool)::String = wanted ? read("/proc/self/net/dev", String) : ""

"With `counters`, gives the kernel's tables from before and after. Without, gives what the workload says it moved."
function sample_traffic(request::Message)::Message
    case = CASES[request["case"]]::FreshOperation
    counters = request["counters"]::Bool
    state = in_stage(case.prepare, "prepare")
    opened = time_ns()
    before = interface_table(counters)
    result, nanos = in_stage(() -> timed_call(case.operation, case.synchronize, state), "operation")
    after = interface_table(counters)
    reply = Message("before" => before, "after" => after, "nanos" => nanos, "window" => Int(time_ns() - opened))
    if !counters && result isa Union{AbstractDict,NamedTuple}
        reply["reported"] = text_keyed(result)
    end
    return reply
end

function timed_call(
    @nospecialize(operation::Any),
    @nospecialize(synchronize::Any),
    @nospecialize(state::Any),
)::Tuple{Any,Int}
    start = time_ns()
    result = operation(state)
    synchronize === nothing || synchronize(state, result)
    return result, Int(time_ns() - start)
end

# Julia's profiler sees the whole process. Only the frames below the timed loop are the operation's.

const PROFILE_LIBRARY = Base.PkgId(Base.UUID("9abbd945-dff8-562f-b5e8-e1ebf5ef1b79"), "Profile")
const PROFILE_BUFFER_WORDS = 20_000_000
const MOST_RECORDED_ALLOCATIONS = 100_000

# A sample ends in its thread, its task, a clock, its sleep state and two zeros.
const SAMPLE_TRAILER = 6
const SLEEPING = 2

"Loaded on first use, since it would slow the start of every worker."
profile_library()::Module = Base.require(PROFILE_LIBRARY)

"Runs a case under the sampling profiler, until the operation has had its time or the set-up has had ten times that."
function sample_case(request::Message)::Message
    library, case = profile_library(), CASES[request["case"]]
    if request["first"]::Bool
        Base.invokelatest(library.init; n = PROFILE_BUFFER_WORDS, delay = request["delay"])
        Base.invokelatest(library.clear)
    end
    wanted, evaluations, nanos = request["nanos"]::Int, 0, 0.0
    batch = max(1, stated_evaluations(case))
    case isa FreshOperation && (case.verify = nothing)
    # Loading the profiler may have invalidated code, which must not be compiled under it.
    request["first"]::Bool && take_sample!(case, batch)
    request["wall"]::Bool ? Base.invokelatest(library.start_timer, true) : Base.invokelatest(library.start_timer)
    start = time_ns()
    try
        while evaluations == 0 || (nanos < wanted && time_ns() - start < 10 * wanted)
            nanos += batch * take_sample!(case, batch).nanos
            evaluations += batch
        end
    finally
        Base.invokelatest(library.stop_timer)
    end
    return Message("evaluations" => evaluations, "nanos" => nanos, "elapsed" => Int(time_ns() - start))
end

"Distinct stacks, root first, over a table of frames."
struct StackTable
    frames::Dict{Vector{Any},Int}
    stacks::Dict{Tuple{Vector{Int},String},Vector{Int}}
end

StackTable()::StackTable = StackTable(Dict(), Dict())

function is_timed_loop(frame::Base.StackFrame)::Bool
    return frame.func === :TimedLoop || startswith(String(frame.func), "##core#")
end

"What the timed loop itself calls."
function is_bookkeeping(frame::Base.StackFrame)::Bool
    return frame.inlined && frame.func in (:getproperty, :setproperty!, :getindex, :setindex!, :iterate)
end

function is_dispatch(frame::Base.StackFrame)::Bool
    return frame.func in (:jl_apply_generic, :ijl_apply_generic, :jl_invoke, :ijl_invoke)
end

is_collection(frame::Base.StackFrame)::Bool = frame.func in (:jl_gc_collect, :ijl_gc_collect, :_jl_gc_collect)

is_ours(frame::Base.StackFrame)::Bool = startswith(String(frame.file), @__DIR__)

function is_users(frame::Base.StackFrame)::Bool
    file = String(frame.file)
    return !frame.from_c && isabspath(file) && !is_ours(frame) && !occursin("stdlib", file)
end

"Adds the frames, given leaf first, that the operation is responsible for. Tells whether there were any."
function add_stack!(table::StackTable, trace::Vector{Base.StackFrame}, other_task::Bool, type::String, bytes::Int)::Bool
    outer = other_task ? findlast(is_users, trace) : findlast(is_timed_loop, trace)
    (outer === nothing || (!other_task && outer > 1 && is_bookkeeping(trace[outer-1]))) && return false
    path, dispatches, collects = Int[], false, false
    for frame in @view trace[1:(other_task ? outer : outer - 1)]
        if frame.from_c
            dispatches |= is_dispatch(frame)
            collects |= is_collection(frame)
        elseif !is_ours(frame)
            entry = Any[String(frame.func), String(frame.file), max(0, frame.line), dispatches, collects]
            pushfirst!(path, get!(table.frames, entry, length(table.frames)))
            dispatches = collects = false
        end
    end
    isempty(path) && return false
    get!(() -> [0, 0], table.stacks, (path, type)) .+= (1, bytes)
    return true
end

function as_reply(table::StackTable)::Message
    stacks = Any[
        Message("frames" => path, "type" => type, "count" => sums[1], "bytes" => sums[2]) for
        ((path, type), sums) in table.stacks
    ]
    return Message("frames" => sort!(collect(keys(table.frames)); by = frame -> table.frames[frame]), "stacks" => stacks)
end

"The samples so far. `ticks` counts those of the first thread, and `own` those of this task in the operation."
function sampled_stacks(request::Message)::Message
    data = Base.invokelatest(profile_library().fetch; include_meta = true)::Vector{UInt}
    table, lookups = StackTable(), Dict{UInt,Vector{Base.StackFrame}}()
    this_task, ticks, own, start = UInt(pointer_from_objref(current_task())), 0, 0, 1
    for stop in eachindex(data)
        (stop - start + 1 >= SAMPLE_TRAILER && data[stop] == data[stop-1] == 0 && data[stop-2] != 0) || continue
        thread, task, sleep_state = data[stop-5], data[stop-4], data[stop-2]
        ticks += thread == Threads.threadid()
        if request["wall"]::Bool || sleep_state != SLEEPING
            trace = Base.StackFrame[]
            for pointer in @view data[start:(stop-SAMPLE_TRAILER)]
                append!(trace, get!(() -> StackTraces.lookup(Ptr{Cvoid}(pointer)), lookups, pointer))
            end
            own += add_stack!(table, trace, task != this_task, "", 0) && task == this_task
        end
        start = stop + 1
    end
    return merge!(as_reply(table), Message("ticks" => ticks, "own" => own))
end

"The allocations of one evaluation, and its totals from another without the profiler."
function allocation_stacks(request::Message)::Message
    allocs, case = profile_library().Allocs, CASES[request["case"]]
    # Loading the profiler may have invalidated code, which the first evaluation then compiles.
    take_sample!(case, 1)
    totals = take_sample!(case, 1)
    rate = min(request["rate"]::Float64, MOST_RECORDED_ALLOCATIONS / max(1, totals.allocations))
    Base.invokelatest(allocs.clear)
    function recorded(@nospecialize(work::Any))::Any
        Base.invokelatest(allocs.start; sample_rate = rate)
        try
            return work()
        finally
            Base.invokelatest(allocs.stop)
        end
    end
    if case isa FreshOperation
        case.stopwatch = work -> recorded(() -> timer_stopwatch(work))
        # The first call compiles the new stopwatch, which allocates.
        take_sample!(case, 1)
        Base.invokelatest(allocs.clear)
        take_sample!(case, 1)
    else
        recorded(() -> take_sample!(case, 1))
    end
    table, this_task = StackTable(), pointer_from_objref(current_task())
    for event in Base.invokelatest(allocs.fetch).allocs
        type = event.type === allocs.BufferType ? "Data of a large array" : first(string(event.type), 240)
        add_stack!(table, event.stacktrace, event.task != this_task, type, event.size::Int)
    end
    return merge!(as_reply(table), Message("rate" => rate, "bytes" => totals.bytes, "allocations" => totals.allocations))
end

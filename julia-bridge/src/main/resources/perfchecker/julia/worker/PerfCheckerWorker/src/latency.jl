"Loads a package, and tells how long that took and which source tree it came from."
function import_package(request::Message)::Message
    name = Symbol(request["package"]::String)
    loaded = Ref{Module}()
    reading = in_stage(() -> timer_stopwatch(() -> loaded[] = Base.require(Main, name)), "import")
    return merge!(columns([reading::Reading]), Message("path" => something(pathof(loaded[]), "")))
end

"Compiles a package anew, whatever is cached."
function precompile_package(request::Message)::Message
    package = Base.identify_package(request["package"]::String)
    reading = in_stage(() -> timer_stopwatch(() -> Base.compilecache(package)), "import")
    return columns([reading::Reading])
end

function time_first_call(request::Message)::Message
    return columns([first_call_reading(CASES[request["case"]])])
end

"Calls through a loop that is compiled already and knows no types, so all compiling falls in the timer."
function first_call_reading(case::FreshOperation)::Reading
    results = Vector{Any}(undef, 1)
    loop_type = TimedLoop{Any,Any,Any,Vector{Any}}
    case.loop = loop_type(case.operation, case.synchronize, case.states, results, 0)
    case.state_type = Any
    case.stopwatch = timer_stopwatch
    return take_sample!(case, 1)
end

"BenchmarkTools compiles before it starts its clock, so the whole sample is timed, with its setup."
function first_call_reading(leaf::SuiteLeaf)::Reading
    return timer_stopwatch(() -> take_sample!(leaf, 1))
end

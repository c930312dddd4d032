"""
Adds the analyzers of `diagnose` to the worker. They report what they read and judge nothing.

It is a package apart, so that a worker that only measures has none of this in memory.
"""
module PerfCheckerAnalysis

import PerfCheckerWorker as Worker
using PerfCheckerWorker: FreshOperation, Message, StageFailure, in_stage

include("lifecycle.jl")
include("counters.jl")
include("statements.jl")
include("inference.jl")
include("packages.jl")

const ANALYZERS = Dict{String,Any}(
    "inference" => infer,
    "jet" => run_jet,
    "alloccheck" => run_alloccheck,
    "snoopcompile" => run_snoopcompile,
    "latency" => time_calls,
    "gc" => read_counters,
    "locks" => read_counters,
    "memory" => read_sizes,
    "heap" => take_heap_snapshot,
)

analyse(request::Message)::Message = ANALYZERS[request["tool"]](Worker.CASES[request["case"]], request)

function serve()::Nothing
    Worker.HANDLERS["analyse"] = analyse
    Worker.HANDLERS["aqua"] = run_aqua
    return Worker.serve()
end

# Runs the built-in analyzers once, so that no process has to compile them.
let
    case = FreshOperation((prepare = () -> Any[1.0], operation = values -> values[1] + 1), nothing)
    request = Message("folders" => [@__DIR__], "samples" => 1)
    foreach(analyzer -> Worker.send(IOBuffer(), analyzer(case, request)), (infer, time_calls, read_counters, read_sizes))
    precompile(serve, ())
    precompile(analyse, (Message,))
end

end

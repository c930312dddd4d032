"""
Measures workloads on request; start at `serve`. It computes no statistics.

This package is precompiled, but workloads never are: each process includes them anew. Much here
is `@nospecialize` so that a new workload costs the compilation of one loop and no more.
"""
module PerfCheckerWorker

import Random
import TOML

const PROTOCOL_VERSION = 1
const Message = Dict{String,Any}

"Where relative sources start, even after a workload has changed the working directory."
const START_DIRECTORY = Ref("")

include("channel.jl")
include("failures.jl")
include("layout.jl")
include("stopwatches.jl")
include("fingerprint.jl")
include("operations.jl")
include("scenarios.jl")
include("expressions.jl")
include("suites.jl")
include("answers.jl")
include("features.jl")
include("traffic.jl")
include("memory.jl")
include("profiles.jl")
include("latency.jl")
include("outlines.jl")
include("items.jl")
include("warming.jl")
include("requests.jl")
include("precompile.jl")

end

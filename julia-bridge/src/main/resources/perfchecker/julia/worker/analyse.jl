# Started as `julia analyse.jl WORKER_FOLDER`: a worker that also answers requests for analyses.
pushfirst!(LOAD_PATH, ARGS[1], @__DIR__)
const PERFCHECKER_ANALYSIS = Base.require(Main, :PerfCheckerAnalysis)
deleteat!(LOAD_PATH, 1:2)
empty!(ARGS)
PERFCHECKER_ANALYSIS.serve()

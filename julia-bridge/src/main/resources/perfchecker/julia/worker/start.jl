# Started as `julia start.jl`. The worker is on the load path only while it loads.
pushfirst!(LOAD_PATH, @__DIR__)
const PERFCHECKER_WORKER = Base.require(Main, :PerfCheckerWorker)
popfirst!(LOAD_PATH)
PERFCHECKER_WORKER.serve()

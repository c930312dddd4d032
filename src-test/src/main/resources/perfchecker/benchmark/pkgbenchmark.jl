# Arguments: `tune` or `judge`, the package's folder, and the file to write.
using BenchmarkTools
using PkgBenchmark

const VERDICTS = Dict(:regression => "slower", :improvement => "faster", :invariant => "same")

action, root, output = ARGS
if action == "tune"
    include(joinpath(root, "benchmark", "benchmarks.jl"))
    BenchmarkTools.save(output, params(tune!(SUITE)))
else
    results = PkgBenchmark.benchmarkgroup(judge(root, "HEAD~1"))
    # The shape of `perfchecker judge --json`.
    cases = [
        (; id, metric = "julia.wall.time", verdict = VERDICTS[time(result)], ratio = time(ratio(result)))
        for (id, result) in results
    ]
    write(output, PkgBenchmark.JSON.json((; cases)))
end

"""
The workbench's stand-in for PerfChecker.jl while a suite file is evaluated. It only records what the file
declares; planning and measuring happen elsewhere.
"""
module PerfChecker

import TOML

export SoftwareSuite, PackageSuite, FeatureSpec, FeatureVariant, VersionWindow, OracleSpec, ProbeSpec
export SuiteCandidate, ComparisonPolicy, workload_id, worker_environment, load_software_suite

include("features.jl")
include("packages.jl")
include("loading.jl")
include("describing.jl")

# Runs the common path once, so that no planning process has to compile it.
let
    options = Dict(:samples => 1, :seconds => 0.5)
    feature = FeatureSpec(:example; entrypoint = @__FILE__, options, oracle = OracleSpec(), since = "1")
    package = PackageSuite("Example"; features = [feature], source = @__DIR__, worker_environment = @__DIR__)
    TOML.print(IOBuffer(), plain(SoftwareSuite(:example, [package])))
    precompile(describe, (String, String))
end

end

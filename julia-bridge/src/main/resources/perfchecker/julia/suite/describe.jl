# Started as `julia describe.jl SUITE_FILE FACTORY`. The stand-in stays first on the load path for the suite's file.
pushfirst!(LOAD_PATH, @__DIR__)
import PerfChecker
exit(PerfChecker.describe(ARGS[1], ARGS[2]))

# Runs a command of the PerfChecker.jl in the active project. An interrupt becomes an exception, so it can clean up.
Base.exit_on_sigint(false)
using PerfChecker
exit(perfchecker_main(ARGS))

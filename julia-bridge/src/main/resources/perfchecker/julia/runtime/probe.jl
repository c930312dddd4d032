# Describes this installation, one fact a line. Old releases must be able to run it, to be refused by version.
bundled = [abspath(Sys.BINDIR, "..", "local", "share", "julia"), abspath(Sys.BINDIR, "..", "share", "julia")]
println("version=", VERSION)
println("executable=", joinpath(Sys.BINDIR, Base.julia_exename()))
println("standardLibrary=", Sys.STDLIB)
println("kernel=", Sys.KERNEL)
println("architecture=", Sys.ARCH)
println("cpuName=", Sys.CPU_NAME)
println("hostName=", gethostname())
for depot in [DEPOT_PATH; bundled]
    println("depot=", depot)
end

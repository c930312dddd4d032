# Describes this build of Julia and its machine, as TOML. A size that cannot be told is 0.
import TOML

function physical_cores()::Int
    if Sys.isapple()
        count = Ref{Cint}(0)
        size = Ref{Csize_t}(sizeof(Cint))
        @ccall sysctlbyname(
            "hw.physicalcpu"::Cstring, count::Ptr{Cint}, size::Ptr{Csize_t}, C_NULL::Ptr{Cvoid}, 0::Csize_t,
        )::Cint
        return count[]
    end
    processors = "/sys/devices/system/cpu"
    isdir(processors) || return 0
    siblings = joinpath.(readdir(processors; join = true), "topology", "thread_siblings_list")
    return length(unique(read(file, String) for file in siblings if isfile(file)))
end

function simd_bytes()::Int
    Sys.ARCH === :aarch64 && return 16
    Sys.ARCH in (:x86_64, :i686) || return 0
    cpuid = Base.BinaryPlatforms.CPUID
    cpuid.test_cpu_feature(cpuid.JL_X86_avx512f) && return 64
    return cpuid.test_cpu_feature(cpuid.JL_X86_avx) ? 32 : 16
end

build = Dict(
    "version" => string(VERSION),
    "commit" => Base.GIT_VERSION_INFO.commit,
    "bindir" => Sys.BINDIR,
    "llvm_version" => string(Base.libllvm_version),
)
specs = Dict(
    "cpu" => String(strip(first(Sys.cpu_info()).model)),
    "architecture" => string(Sys.ARCH),
    "os" => string(Sys.KERNEL),
    "word_bits" => Sys.WORD_SIZE,
    "physical_cores" => physical_cores(),
    "logical_cpus" => Sys.CPU_THREADS,
    "simd_bytes" => simd_bytes(),
    "memory_bytes" => Int64(Sys.total_memory()),
    "julia_threads" => Threads.nthreads(),
    "limits" => Dict{String,Int}(),
)
TOML.print(Dict("build" => build, "specs" => specs))

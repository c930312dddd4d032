# Where code and data fall in memory moves timings by several percent, and a fresh process puts
# them in the same places again. Padding turns that bias into noise.

const HEAP_PADDING = Any[]
const MAX_PADDING_INSTRUCTIONS = 64

function pad_layout(seed::Int)::Nothing
    random = Random.Xoshiro(seed)
    pad_code(rand(random, 0:MAX_PADDING_INSTRUCTIONS))
    for _ in 1:rand(random, 0:64)
        push!(HEAP_PADDING, Vector{UInt8}(undef, rand(random, 0:4096)))
    end
    return nothing
end

"Compiles a function of the given length, which displaces all code compiled after it."
function pad_code(instructions::Int)::Nothing
    fences = fill(:($(Core.Intrinsics.atomic_fence)(:sequentially_consistent)), instructions)
    padding = Core.eval(Module(), Expr(:->, Expr(:tuple), Expr(:block, fences..., nothing)))
    Base.invokelatest(padding)
    return nothing
end

const CPU_SET_BITS = 1024

current_core()::Int = @static Sys.islinux() ? Int(ccall(:sched_getcpu, Cint, ())) : -1

"Moves this thread to the core that its rival just used, since cores differ in speed."
function move_to_core(core::Int)::Nothing
    @static if Sys.islinux()
        (0 <= core < CPU_SET_BITS && core != current_core()) || return nothing
        allowed, wanted = falses(CPU_SET_BITS).chunks, falses(CPU_SET_BITS)
        wanted[core+1] = true
        bytes = sizeof(allowed)
        ccall(:sched_getaffinity, Cint, (Cint, Csize_t, Ptr{UInt64}), 0, bytes, allowed)
        # The old set comes back at once, or threads and children of the workload would inherit one core.
        for cores in (wanted.chunks, allowed)
            ccall(:sched_setaffinity, Cint, (Cint, Csize_t, Ptr{UInt64}), 0, bytes, cores)
        end
    end
    return nothing
end

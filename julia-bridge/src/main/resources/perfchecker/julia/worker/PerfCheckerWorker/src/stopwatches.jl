# A stopwatch calls `work()` once and returns a `Reading`. It calls dynamically, so that one
# compiled stopwatch serves every case.

struct Reading
    nanos::Float64
    gc_nanos::Float64
    bytes::Float64
    allocations::Float64
end

function Base.:/(reading::Reading, evaluations::Int)::Reading
    return Reading(
        reading.nanos / evaluations,
        reading.gc_nanos / evaluations,
        reading.bytes / evaluations,
        reading.allocations / evaluations,
    )
end

@noinline function timer_stopwatch(@nospecialize(work::Any))::Reading
    before = Base.gc_num()
    start = time_ns()
    work()
    nanos = time_ns() - start
    change = Base.GC_Diff(Base.gc_num(), before)
    return Reading(nanos, change.total_time, change.allocd, Base.gc_alloc_count(change))
end

"Takes one sample of a BenchmarkTools benchmark, with its setup and teardown."
function benchmark_reading(@nospecialize(benchmark::Any), evaluations::Int)::Reading
    # Loading BenchmarkTools adds methods to `copy` and `run`, which would invalidate direct callers.
    parameters = Base.invokelatest(copy, getfield(benchmark, :params))
    setfield!(parameters, :samples, 1)
    setfield!(parameters, :evals, evaluations)
    setfield!(parameters, :gctrial, false)
    setfield!(parameters, :gcsample, false)
    trial = Base.invokelatest(run, benchmark, parameters; warmup = false)
    return Reading(
        only(getfield(trial, :times)::Vector{Float64}),
        only(getfield(trial, :gctimes)::Vector{Float64}),
        getfield(trial, :memory)::Int,
        getfield(trial, :allocs)::Int,
    )
end

struct BenchmarkStopwatch
    work::Base.RefValue{Any}
    benchmark::Any
end

function BenchmarkStopwatch(tools::Module)
    work = Ref{Any}()
    call = Expr(:call, Expr(:ref, Expr(:$, work)))
    return BenchmarkStopwatch(work, Core.eval(Module(), :($tools.@benchmarkable $call)))
end

function (stopwatch::BenchmarkStopwatch)(@nospecialize(work::Any))::Reading
    stopwatch.work[] = work
    return benchmark_reading(stopwatch.benchmark, 1)
end

struct ChairmarkStopwatch
    work::Base.RefValue{Any}
    take_sample::Any
end

function ChairmarkStopwatch(chairmarks::Module)
    work = Ref{Any}()
    # With no time to spend, Chairmarks calls its function exactly once.
    sampling = :($chairmarks.@be $work[]() evals = 1 samples = 1 seconds = 0)
    return ChairmarkStopwatch(work, Core.eval(Module(), :(() -> only($sampling.samples))))
end

function (stopwatch::ChairmarkStopwatch)(@nospecialize(work::Any))::Reading
    stopwatch.work[] = work
    sample = stopwatch.take_sample()
    nanos = sample.time * 1e9
    return Reading(nanos, nanos * sample.gc_fraction, sample.bytes, sample.allocs)
end

const STOPWATCHES = Dict{String,Any}()

"The stopwatch of a collector package, or the built-in one when `package` is empty."
function stopwatch_of(package::String)::Any
    isempty(package) && return timer_stopwatch
    return get!(STOPWATCHES, package) do
        create = package == "Chairmarks" ? ChairmarkStopwatch : BenchmarkStopwatch
        Base.invokelatest(create, Base.require(Main, Symbol(package)))
    end
end

function collector_version(package::String)::String
    return string(isempty(package) ? VERSION : pkgversion(Base.require(Main, Symbol(package))))
end

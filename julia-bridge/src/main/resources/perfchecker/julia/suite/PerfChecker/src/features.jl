const Options = Dict{Symbol,Any}

require(holds::Bool, complaint::String)::Nothing = holds ? nothing : throw(ArgumentError(complaint))

function one_of(value::Any, choices::Tuple, what::String)::Symbol
    require(Symbol(value) in choices, "$what must be one of $(join(choices, ", ")), not $(repr(value))")
    return Symbol(value)
end

function existing(path::Any, exists::Function, what::String)::String
    absolute = abspath(String(path))
    require(exists(absolute), "$what $absolute does not exist")
    return absolute
end

as_version(::Nothing)::Nothing = nothing
as_version(version::Union{VersionNumber,AbstractString})::VersionNumber = VersionNumber(version)
as_versions(versions::Any)::Vector{VersionNumber} = VersionNumber[as_version(version) for version in versions]
as_options(options::Any)::Options = Options(Symbol(key) => value for (key, value) in pairs(options))

struct VersionWindow
    since::Union{VersionNumber,Nothing}
    until::Union{VersionNumber,Nothing}
    excluded::Vector{VersionNumber}
end

Base.@nospecialize

function VersionWindow(; since::Any = nothing, until::Any = nothing, excluded::Any = ())::VersionWindow
    low, high = as_version(since), as_version(until)
    require(low === nothing || high === nothing || low <= high, "a version window runs from $low back to $high")
    return VersionWindow(low, high, as_versions(excluded))
end

struct OracleSpec
    function_name::Symbol
    required::Bool
end

function OracleSpec(; function_name::Any = :perf_oracle, required::Bool = true)::OracleSpec
    return OracleSpec(Symbol(function_name), required)
end

struct ProbeSpec
    id::Symbol
    function_name::Symbol
    blocking::Bool
    category::Symbol
end

function ProbeSpec(
    id::Symbol;
    function_name::Any = Symbol(:perf_probe_, id),
    blocking::Bool = true,
    category::Symbol = :native,
)::ProbeSpec
    categories = (:native, :runtime, :service, :device, :custom)
    return ProbeSpec(id, Symbol(function_name), blocking, one_of(category, categories, "a probe's category"))
end

struct FeatureVariant
    window::VersionWindow
    entrypoint::String
    comparison_key::String
    options::Options
end

function FeatureVariant(
    entrypoint::AbstractString;
    since::Any = nothing,
    until::Any = nothing,
    excluded::Any = (),
    comparison_key::AbstractString = "",
    options::Any = Options(),
)::FeatureVariant
    file = existing(entrypoint, isfile, "the entrypoint")
    return FeatureVariant(VersionWindow(; since, until, excluded), file, comparison_key, as_options(options))
end

struct FeatureSpec
    id::Symbol
    workload::Symbol
    description::String
    backend::Symbol
    names_backend::Bool
    variants::Vector{FeatureVariant}
    julia_window::VersionWindow
    options::Options
    probes::Vector{ProbeSpec}
    oracle::Union{OracleSpec,Nothing}
end

const BACKENDS = (
    :benchmark, :chairmark, :alloc, :profile_alloc, :profile, :wall_profile,
    :network, :network_interface, :network_isolated,
)

function FeatureSpec(
    id::Symbol;
    entrypoint::Any = nothing,
    variants::Any = nothing,
    description::AbstractString = "",
    backend::Union{Symbol,Nothing} = nothing,
    workload::Any = id,
    comparison_key::AbstractString = string(id),
    since::Any = nothing,
    until::Any = nothing,
    excluded::Any = (),
    julia_since::Any = nothing,
    julia_until::Any = nothing,
    julia_excluded::Any = (),
    options::Any = Options(),
    probes::Any = (),
    oracle::Union{OracleSpec,Nothing} = nothing,
    state_policy::Symbol = :fresh,
)::FeatureSpec
    if variants === nothing || isempty(variants)
        require(entrypoint !== nothing, "the feature $id needs an entrypoint or variants")
        variants = (FeatureVariant(entrypoint; since, until, excluded, comparison_key),)
    end
    chosen = as_options(options)
    chosen[:state_policy] = one_of(get(chosen, :state_policy, state_policy), (:fresh, :reuse), "state_policy")
    return FeatureSpec(
        id,
        Symbol(workload),
        description,
        one_of(something(backend, :benchmark), BACKENDS, "the backend of $id"),
        backend !== nothing,
        collect(FeatureVariant, variants),
        VersionWindow(; since = julia_since, until = julia_until, excluded = julia_excluded),
        chosen,
        collect(ProbeSpec, probes),
        oracle,
    )
end

workload_id(feature::FeatureSpec)::Symbol = feature.workload

struct SuiteCandidate
    label::String
    revision::String
    source::Union{String,Nothing}
    compatibility_version::Union{VersionNumber,Nothing}
    dependencies::Vector{Any}
end

function SuiteCandidate(
    label::AbstractString,
    revision::AbstractString;
    source::Any = nothing,
    compatibility_version::Any = nothing,
    dependencies::Any = (),
)::SuiteCandidate
    require(!isempty(strip(label)) && !isempty(strip(revision)), "a candidate needs a label and a revision")
    return SuiteCandidate(label, revision, source, as_version(compatibility_version), as_list(dependencies))
end

struct ComparisonPolicy
    id::String
    package::String
    feature::String
    comparison_key::String
    baselines::Vector{String}
    candidates::Vector{String}
    aggregation::Symbol
end

function ComparisonPolicy(
    id::AbstractString;
    baselines::Any,
    candidates::Any,
    package::Any = "",
    feature::Any = "",
    comparison_key::AbstractString = "",
    aggregation::Symbol = :median,
)::ComparisonPolicy
    labels(given::Any)::Vector{String} = unique(String[string(label) for label in as_list(given)])
    return ComparisonPolicy(
        id, string(package), string(feature), comparison_key, labels(baselines), labels(candidates), aggregation
    )
end

as_list(given::Any)::Vector{Any} = given isa Union{AbstractVector,Tuple} ? collect(Any, given) : Any[given]

struct PackageSuite
    id::Symbol
    package::String
    worker_environment::String
    source::Union{String,Nothing}
    dev_sources::Vector{Any}
    release_pins::Dict{VersionNumber,Vector{Any}}
    versions::Union{Symbol,Vector{VersionNumber}}
    features::Vector{FeatureSpec}
    include_dev::Bool
    candidates::Vector{SuiteCandidate}
end

function PackageSuite(
    name::AbstractString;
    features::Any,
    id::Symbol = Symbol(name),
    environment::Any = nothing,
    worker_environment::Any = something(environment, pwd()),
    source::Any = nothing,
    versions::Any = :all,
    include_dev::Bool = true,
    dev_sources::Any = (),
    release_pins::Any = Dict(),
    candidates::Any = (),
)::PackageSuite
    folder = existing(worker_environment, isdir, "the worker environment")
    agree = environment === nothing || samefile(environment, folder)
    require(agree, "`environment` and `worker_environment` of $name name different folders")
    return PackageSuite(
        id,
        name,
        folder,
        source === nothing ? nothing : existing(source, isdir, "the source"),
        Any[one isa AbstractString ? existing(one, isdir, "the source") : one for one in as_list(dev_sources)],
        Dict(as_version(version) => as_list(specs) for (version, specs) in pairs(release_pins)),
        versions isa Symbol ? one_of(versions, (:all, :latest), "versions") : sort!(unique(as_versions(versions))),
        collect(FeatureSpec, features),
        include_dev,
        collect(SuiteCandidate, candidates),
    )
end

function Base.getproperty(package::PackageSuite, name::Symbol)::Any
    return getfield(package, name === :environment ? :worker_environment : name)
end

worker_environment(package::PackageSuite)::String = package.worker_environment

struct SoftwareSuite
    id::Symbol
    description::String
    packages::Vector{PackageSuite}
    comparisons::Vector{ComparisonPolicy}
end

function SoftwareSuite(id::Symbol, packages::Any; description::AbstractString = "", comparisons::Any = ())::SoftwareSuite
    require(!isempty(packages), "the suite $id has no package")
    return SoftwareSuite(id, description, collect(PackageSuite, packages), collect(ComparisonPolicy, comparisons))
end

# Turns declarations into what TOML can hold. A field that is `nothing` is left out.

const Table = Dict{String,Any}
const Declaration =
    Union{SoftwareSuite,PackageSuite,FeatureSpec,FeatureVariant,VersionWindow,OracleSpec,ProbeSpec,SuiteCandidate,ComparisonPolicy}

function plain(value::Any)::Any
    value isa Bool && return value
    value isa Integer && return Int(value)
    value isa Real && return Float64(value)
    value isa Union{AbstractDict,NamedTuple} && return table(pairs(value))
    value isa Declaration && return table(Pair{Symbol,Any}[name => getfield(value, name) for name in fieldnames(typeof(value))])
    value isa Union{AbstractVector,Tuple,Pair} || return string(value)
    items = as_list(value)
    return !isempty(items) && all(item -> item isa Pair, items) ? table(items) : Any[plain(item) for item in items]
end

function table(entries::Any)::Table
    found = Table()
    for (key, value) in entries
        value === nothing || (found[string(key)] = field(Symbol(key), value))
    end
    return found
end

function field(name::Symbol, value::Any)::Any
    name === :dev_sources && return specs(Any[one isa String ? (; path = one) : one for one in value])
    name in (:dependencies, :extra_pkgs) && return specs(value)
    name === :release_pins && return Table(string(version) => specs(pins) for (version, pins) in value)
    return plain(value)
end

specs(given::Any)::Vector{Any} = Any[spec(one) for one in as_list(given)]

"A name, a named tuple or a `Pkg.PackageSpec`."
function spec(given::Any)::Table
    given isa Union{AbstractString,Symbol} && return Table("name" => string(given))
    found = Table()
    for key in (:name, :uuid, :version, :path, :url, :rev, :subdir)
        value = hasproperty(given, key) ? getproperty(given, key) : nothing
        value === nothing || (found[string(key)] = key === :path ? abspath(value) : string(value))
    end
    return found
end

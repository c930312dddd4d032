# Does one task with Pkg in the scratch project of the current folder. A failure's reason goes to stdout.
using Pkg: Pkg, PackageSpec
using Downloads: Downloads
using TOML: TOML

# Pkg's offline mode is no guarantee: it still fetches a registry when it finds none that it can read.
function forbid_downloads()::Nothing
    Downloads.EASY_HOOK[] = (_, _) -> error("downloads were not allowed")
    ENV["JULIA_PKG_USE_CLI_GIT"] = "true"
    ENV["GIT_ALLOW_PROTOCOL"] = "none"
    return nothing
end

function repository_spec(source::AbstractDict)::PackageSpec
    return PackageSpec(;
        url=source["url"], rev=get(source, "rev", nothing), subdir=get(source, "subdir", nothing)
    )
end

# Keeps the Manifest's versions where it can, and prefers installed ones to downloads.
function resolve()::Nothing
    preserve = Pkg.PRESERVE_TIERED_INSTALLED
    if isfile("repositories.toml")
        Pkg.add([repository_spec(source) for source in values(TOML.parsefile("repositories.toml"))]; preserve)
    else
        Pkg.develop(; path=joinpath("stubs", "PerfCheckerRequest"), preserve)
    end
    return nothing
end

function install_artifacts()::Nothing
    for artifact in TOML.parsefile("artifacts.toml")["artifacts"]
        Pkg.Artifacts.ensure_artifact_installed(artifact["name"], artifact["file"])
    end
    return nothing
end

function main(action::String)::Nothing
    ENV["JULIA_PKG_OFFLINE"] == "true" && forbid_downloads()
    tasks = Dict("resolve" => resolve, "install" => Pkg.instantiate, "artifacts" => install_artifacts)
    try
        tasks[action]()
    catch failure
        showerror(stdout, failure)
        exit(1)
    end
    return nothing
end

main(only(ARGS))

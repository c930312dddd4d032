# Prints the UUID of a package and then its versions, a line each, from the installed registries. It updates none.
using Pkg: Registry

function details(registry::Registry.RegistryInstance, entry::Registry.PkgEntry)::Registry.PkgInfo
    # Julia 1.13 added the first argument.
    arguments = applicable(Registry.registry_info, entry) ? (entry,) : (registry, entry)
    return Registry.registry_info(arguments...)
end

for registry in Registry.reachable_registries(), uuid in Registry.uuids_from_name(registry, only(ARGS))
    foreach(version -> println(uuid, " ", version), keys(details(registry, registry[uuid]).version_info))
end

package perfchecker.julia.environment;

import static perfchecker.julia.environment.EnvironmentFiles.putTable;
import static perfchecker.julia.environment.EnvironmentFiles.putText;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import perfchecker.core.Sha256;
import perfchecker.core.json.Json;
import perfchecker.julia.environment.Composition.Gap;
import perfchecker.julia.environment.Dependency.Origin;
import perfchecker.julia.environment.ProjectFile.Source;
import tools.jackson.databind.node.ObjectNode;

/// A task for Pkg, as the files of a scratch project.
///
/// Each package that Pkg must take as it is appears as a stub: its name, version and bounds, with no code.
/// So Pkg never sees a folder of the user's, and needs no registry for those packages.
record PkgRequest(Action action, NavigableMap<String, String> files) {
    private static final String ROOT_NAME = "PerfCheckerRequest";
    private static final String ROOT_UUID = "5d1a0c0e-6f0b-4c57-9a53-7a1f3c2b8e41";

    enum Action {
        RESOLVE,
        INSTALL,
        ARTIFACTS
    }

    /// To download exactly the versions of a composition.
    static PkgRequest install(Composition composition, Depots depots) {
        return new PkgRequest(Action.INSTALL, project(composition.closure(composition.essential()), depots));
    }

    /// To fill gaps, changing as few of the versions already chosen as possible.
    static PkgRequest resolve(Composition composition, List<Gap> gaps, Offers offers, Depots depots) {
        var known = new LinkedHashMap<String, Dependency>();
        composition.closure(composition.essential()).forEach(dependency -> known.put(dependency.uuid(), dependency));
        var deps = new TreeMap<String, String>();
        var compat = new TreeMap<String, String>();
        ObjectNode repositories = Json.object();
        for (Gap gap : gaps) {
            gap.attempt().chosen().forEach((uuid, offer) -> known.putIfAbsent(uuid, offer.dependency()));
            deps.put(gap.root().name(), gap.root().uuid());
            if (gap.root().compat() != null) {
                compat.put(gap.root().name(), gap.root().compat());
            }
            for (Need need : gap.attempt().unmet()) {
                if (offers.source(need).orElse(null) instanceof Source.Git git) {
                    ObjectNode repository = repositories.putObject(need.name()).put("url", git.url());
                    putText(repository, "rev", git.rev());
                    putText(repository, "subdir", git.subdir());
                }
            }
        }
        for (Pin pin : offers.pins()) {
            if (pin.releases() != null) {
                deps.put(pin.name(), pin.uuid());
                compat.put(pin.name(), pin.releases());
            }
        }
        ProjectFile root = ProjectFile.withOnly(deps, compat);
        known.put(
                ROOT_UUID, new Dependency(ROOT_NAME, ROOT_UUID, "1.0.0", new Origin.Folder(Path.of(""), false), root));

        NavigableMap<String, String> files = project(List.copyOf(known.values()), depots);
        if (!repositories.isEmpty()) {
            files.put("repositories.toml", TomlWriter.write(repositories));
        }
        return new PkgRequest(Action.RESOLVE, files);
    }

    static PkgRequest artifacts(List<MissingArtifact> missing) {
        ObjectNode list = Json.object();
        for (MissingArtifact artifact : missing) {
            list.withArrayProperty("artifacts")
                    .addObject()
                    .put("name", artifact.name())
                    .put("file", artifact.file().toString());
        }
        return new PkgRequest(Action.ARTIFACTS, new TreeMap<>(Map.of("artifacts.toml", TomlWriter.write(list))));
    }

    boolean needsRepositories() {
        return files.containsKey("repositories.toml");
    }

    String key() {
        return Sha256.of(files.toString());
    }

    private static NavigableMap<String, String> project(List<Dependency> known, Depots depots) {
        var packages = new TreeMap<String, Dependency>();
        // Pkg would want these from a registry, although Julia has them.
        Stream<Dependency> upgradable = depots.upgradable().stream().flatMap(name -> depots.bundled(name).stream());
        Stream.concat(known.stream(), upgradable)
                .filter(dependency ->
                        !dependency.isBundled() || depots.upgradable().contains(dependency.name()))
                .forEach(dependency -> packages.putIfAbsent(dependency.name(), dependency));
        List<String> fixed = packages.values().stream()
                .filter(PkgRequest::isFixed)
                .map(Dependency::name)
                .toList();

        var files = new TreeMap<String, String>();
        var entries = new ArrayList<Dependency>();
        ObjectNode project = Json.object();
        for (Dependency dependency : packages.values()) {
            project.withObjectProperty("deps").put(dependency.name(), dependency.uuid());
            if (fixed.contains(dependency.name())) {
                String folder = "stubs/" + dependency.name();
                files.put(folder + "/Project.toml", stub(dependency, fixed, depots));
                files.put(folder + "/src/" + dependency.name() + ".jl", "");
                entries.add(dependency.withOrigin(new Origin.Folder(Path.of(folder), false)));
            } else {
                entries.add(dependency);
            }
        }
        files.put("Project.toml", TomlWriter.write(project));
        files.put("Manifest.toml", EnvironmentFiles.manifest(entries, depots.julia()));
        return files;
    }

    private static boolean isFixed(Dependency dependency) {
        return !(dependency.origin() instanceof Origin.Stored stored)
                || (stored.repository() != null && dependency.isInstalled());
    }

    /// Bounds on what Pkg cannot choose could only make it fail.
    private static String stub(Dependency dependency, List<String> fixed, Depots depots) {
        ProjectFile declared = dependency.declared();
        ObjectNode stub = Json.object().put("name", dependency.name()).put("uuid", dependency.uuid());
        putText(stub, "version", dependency.version());
        putTable(stub, "deps", declared.deps());
        putTable(stub, "weakdeps", declared.weakdeps());
        var compat = new TreeMap<>(declared.compat());
        compat.keySet()
                .removeIf(name -> !declared.deps().containsKey(name)
                        && !declared.weakdeps().containsKey(name));
        compat.keySet()
                .removeIf(name -> fixed.contains(name) || depots.bundled(name).isPresent());
        putTable(stub, "compat", compat);
        return TomlWriter.write(stub);
    }
}

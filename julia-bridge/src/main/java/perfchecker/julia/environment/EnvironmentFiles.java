package perfchecker.julia.environment;

import java.util.Collection;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import perfchecker.core.json.Json;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.source.FileTree;
import perfchecker.core.source.TreeFile;
import perfchecker.julia.environment.Dependency.Origin;
import perfchecker.julia.environment.ProjectFile.Source;
import tools.jackson.databind.node.ObjectNode;

/// The texts of the files that make up an environment.
final class EnvironmentFiles {
    private EnvironmentFiles() {}

    static FileTree of(Composition composition, Preferences preferences, JuliaRuntime julia) {
        ObjectNode project = Json.object();
        putTable(project, "deps", composition.importable());
        // Julia gives a package its preferences only if the project names it.
        putTable(project, "extras", preferences.owners());

        var files = new TreeMap<String, TreeFile>();
        files.put("Project.toml", TreeFile.of(TomlWriter.write(project)));
        files.put("Manifest.toml", TreeFile.of(manifest(composition.packages().values(), julia)));
        if (!preferences.values().isEmpty()) {
            files.put("LocalPreferences.toml", TreeFile.of(TomlWriter.write(preferences.values())));
        }
        return new FileTree(files);
    }

    static String manifest(Collection<Dependency> packages, JuliaRuntime julia) {
        Set<String> present = packages.stream().map(Dependency::uuid).collect(Collectors.toSet());
        ObjectNode manifest =
                Json.object().put("julia_version", julia.version()).put("manifest_format", "2.0");
        ObjectNode entries = manifest.putObject("deps");
        packages.stream()
                .sorted(Comparator.comparing(Dependency::name).thenComparing(Dependency::uuid))
                .forEach(dependency ->
                        entries.withArrayProperty(dependency.name()).add(entry(dependency, present)));
        return TomlWriter.write(manifest);
    }

    private static ObjectNode entry(Dependency dependency, Set<String> present) {
        ProjectFile declared = dependency.declared();
        ObjectNode entry = Json.object().put("uuid", dependency.uuid());
        putText(entry, "version", dependency.version());
        switch (dependency.origin()) {
            case Origin.Bundled _ -> {}
            case Origin.Folder origin -> entry.put("path", origin.folder().toString());
            case Origin.Stored origin -> {
                entry.put("git-tree-sha1", origin.treeHash());
                Source.Git repository = origin.repository();
                if (repository != null) {
                    entry.put("repo-url", repository.url());
                    putText(entry, "repo-rev", repository.rev());
                    putText(entry, "repo-subdir", repository.subdir());
                }
            }
        }
        putText(entry, "entryfile", declared.entryFile());
        var deps = new TreeMap<>(declared.deps());
        deps.values().retainAll(present);
        putTable(entry, "deps", deps);
        putTable(entry, "weakdeps", declared.weakdeps());
        declared.extensions()
                .forEach((name, triggers) ->
                        entry.withObjectProperty("extensions").set(name, Json.strings(triggers)));
        return entry;
    }

    static void putText(ObjectNode table, String key, @Nullable String text) {
        if (text != null) {
            table.put(key, text);
        }
    }

    static void putTable(ObjectNode parent, String key, Map<String, String> texts) {
        texts.forEach((name, text) -> parent.withObjectProperty(key).put(name, text));
    }
}

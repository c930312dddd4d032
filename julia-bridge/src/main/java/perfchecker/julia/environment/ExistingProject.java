package perfchecker.julia.environment;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import perfchecker.julia.environment.Dependency.Origin;

/// Reads what Julia would find in a project that we did not compose.
final class ExistingProject {
    private ExistingProject() {}

    static Environment.Contents contents(Project project, Depots depots) {
        ProjectFile declared = project.declared();
        Map<String, Dependency> packages = new LinkedHashMap<>();
        for (Path file : project.manifests(depots.julia()).stream().limit(1).toList()) {
            for (Manifest.Entry entry :
                    Manifest.read(file, file.toString()).entries().values()) {
                dependency(entry, file, depots).ifPresent(found -> packages.put(entry.uuid(), found));
            }
        }
        var importable = new TreeMap<>(declared.deps());
        importable.values().removeIf(uuid -> !packages.containsKey(uuid));
        if (declared.name() != null && declared.uuid() != null) {
            Dependency own = Dependency.of(project, declared.uuid(), new Origin.Folder(project.folder(), true));
            packages.put(own.uuid(), own);
            importable.put(own.name(), own.uuid());
        }
        return new Environment.Contents(
                Objects.toString(declared.name(), ""),
                new Composition(packages, importable, packages.keySet(), List.of()),
                Preferences.none(),
                List.of(),
                name -> Remedies.whereToAdd(name, project));
    }

    private static Optional<Dependency> dependency(Manifest.Entry entry, Path manifest, Depots depots) {
        if (entry.path() != null) {
            Path folder = manifest.resolveSibling(entry.path()).normalize();
            return Project.ifReadable(folder)
                    .map(project -> Dependency.of(project, entry.uuid(), new Origin.Folder(folder, false)));
        }
        return Optional.ofNullable(entry.treeHash())
                .map(treeHash -> depots.stored(entry, treeHash))
                .filter(Dependency::isInstalled)
                .or(() -> depots.bundled(entry.name()));
    }
}

package perfchecker.julia.environment;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.measure.EnvironmentProvenance;
import perfchecker.julia.cache.Lease;

/// A Julia project that is ready to load from. It and its compiled files stay in the cache until it is closed.
public final class Environment implements AutoCloseable {
    private final Project project;
    private final Depots depots;
    private final Contents contents;
    private final List<Lease> leases;
    private @Nullable EnvironmentProvenance provenance;

    /// What is in an environment.
    ///
    /// @param substitutions a sentence for each version that a Manifest asks for in vain
    record Contents(
            String packageName,
            Composition composition,
            Preferences preferences,
            List<String> substitutions,
            UnaryOperator<String> whereToAdd) {}

    Environment(Project project, Depots depots, Contents contents, List<Lease> leases) {
        this.project = project;
        this.depots = depots;
        this.contents = contents;
        this.leases = leases;
    }

    /// The folder to give to `--project`.
    public Path project() {
        return project.folder();
    }

    /// What a Julia process needs in its environment variables.
    public Map<String, String> variables() {
        return depots.variables(project());
    }

    /// The names that a workload can import, standard libraries included.
    public Set<String> packages() {
        var names = new TreeSet<>(depots.standardLibraries());
        names.addAll(contents.composition.importable().keySet());
        return names;
    }

    /// The importable packages that no revision changes: no standard library, and nothing from the export beneath.
    public List<String> sharedPackages() {
        Composition composition = contents.composition;
        return composition.importable().entrySet().stream()
                .filter(entry -> {
                    List<Dependency> closure = composition.closure(List.of(entry.getValue()));
                    return closure.stream().noneMatch(Dependency::isInExport)
                            && !closure.stream().allMatch(Dependency::isBundled);
                })
                .map(Map.Entry::getKey)
                .toList();
    }

    /// Empty unless the package can be imported.
    public Optional<String> versionOf(String name) {
        Composition composition = contents.composition;
        return Optional.ofNullable(composition.importable().get(name))
                .map(composition.packages()::get)
                .map(Dependency::version);
    }

    /// Where a package of the environment is loaded from.
    public Optional<Path> folderOf(String name) {
        return contents.composition.packages().values().stream()
                .filter(dependency -> dependency.name().equals(name))
                .flatMap(dependency -> Stream.ofNullable(
                        switch (dependency.origin()) {
                            case Dependency.Origin.Bundled bundled -> bundled.folder();
                            case Dependency.Origin.Folder own -> own.folder();
                            case Dependency.Origin.Stored stored -> stored.folder();
                        }))
                .findFirst();
    }

    /// The measured package; empty for an existing project that is no package.
    public String packageName() {
        return contents.packageName;
    }

    /// Computed on first use, since it reads the sources of every package that is loaded from a folder.
    public synchronized EnvironmentProvenance provenance() {
        if (provenance == null) {
            provenance = Provenances.of(
                    project,
                    project.manifests(depots.julia()).stream().findFirst(),
                    contents.composition.packages().values());
        }
        return provenance;
    }

    /// A sentence that tells how to make a missing package available.
    public String whereToAdd(String packageName) {
        return contents.whereToAdd.apply(packageName);
    }

    Contents contents() {
        return contents;
    }

    @Override
    public void close() {
        leases.forEach(Lease::close);
    }
}

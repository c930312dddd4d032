package perfchecker.core.revision;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Catalog;
import perfchecker.core.cases.Workload;
import perfchecker.core.catalog.CatalogReader;
import perfchecker.core.source.FileTree;
import perfchecker.core.source.TreeFile;
import perfchecker.core.suite.Suite;

/// The files that define one revision's cases. Every side runs these, so that editing them cannot fake a change.
public final class Workloads {
    private final Revision origin;
    private final PackagePaths paths;
    private final Set<String> inputs;
    private final Predicate<String> isPackageCode;
    private final Predicate<String> isWorkload;

    private Workloads(Revision origin, PackagePaths paths, Set<String> inputs, String... folders) {
        this.origin = origin;
        this.paths = paths;
        this.inputs = inputs;
        this.isPackageCode = paths.under("src", "ext");
        // Laying package code over the baseline would hide the very change that is being judged.
        this.isWorkload = paths.under(folders).or(inputs::contains).and(isPackageCode.negate());
    }

    public static Workloads of(Revision origin, PackagePaths paths) {
        Optional<String> catalog = origin.files().readText(paths.of(Catalog.USUAL_PATH));
        return new Workloads(
                origin, paths, catalog.map(text -> inputsOf(text, paths)).orElse(Set.of()), "perf", "benchmark");
    }

    /// The files that a revision's test items may read.
    public static Workloads ofTests(Revision origin, PackagePaths paths) {
        return new Workloads(origin, paths, Set.of(), "test");
    }

    /// The sources and fixtures that a catalog names.
    static Set<String> inputsOf(String catalog, PackagePaths paths) {
        Path folder = requireNonNull(paths.root().resolve(Catalog.USUAL_PATH).getParent());
        return CatalogReader.declaredFiles(catalog, folder).stream()
                .map(paths::fromTop)
                .collect(Collectors.toSet());
    }

    public Revision origin() {
        return origin;
    }

    public boolean declareCases() {
        return hasSuite() || has(Catalog.USUAL_PATH) || has(Suite.USUAL_PATH);
    }

    public boolean hasSuite() {
        return has(Workload.SuiteLeaf.FILE);
    }

    /// Whether the revision has a file, given from the package's folder.
    public boolean has(String file) {
        return origin.files().files().containsKey(paths.of(file));
    }

    /// The ids that the catalog declares.
    public Set<CaseId> scenarioIds() {
        return origin.files()
                .readText(paths.of(Catalog.USUAL_PATH))
                .map(CatalogReader::declaredIds)
                .orElse(Set.of());
    }

    /// Another revision's files, with these workloads in place of its own.
    public FileTree laidOver(FileTree files) {
        return files.filter(isWorkload.negate()).overlaidWith(origin.files().filter(isWorkload));
    }

    /// The workload files that another revision has with other content, or that only it has, from the package's folder.
    public List<String> changedSince(FileTree files) {
        return files.filter(isWorkload.or(inputs::contains)).files().entrySet().stream()
                .filter(old -> {
                    TreeFile current = origin.files().files().get(old.getKey());
                    return current == null
                            || !current.id().equals(old.getValue().id());
                })
                .map(old -> paths.inPackage(old.getKey()))
                .toList();
    }

    /// Whether each side runs its own version of a file, given from the package's folder.
    public boolean isPackageCode(String file) {
        return isPackageCode.test(paths.of(file));
    }
}

package perfchecker.core.revision;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import perfchecker.core.TextFiles;
import perfchecker.core.campaign.Campaign;
import perfchecker.core.cases.Catalog;
import perfchecker.core.judge.JudgedRevision;
import perfchecker.core.source.Commit;
import perfchecker.core.source.FileTree;
import perfchecker.core.source.Repository;

/// A package in the user's repository. The work tree is frozen when this is created.
public final class Checkout {
    /// What the user may type for the work tree, on either side.
    public static final List<String> WORK_TREE_NAMES = List.of("WORKTREE", ".");

    private static final Pattern ENVIRONMENT_FILE =
            Pattern.compile("(.*/)?(Julia)?(Manifest(-v[\\d.]+)?|LocalPreferences)\\.toml");

    private final Repository repository;
    private final PackagePaths paths;
    private final Predicate<String> isResult;
    private final FileTree workTree;

    /// Files that no commit has but that each needs in order to run: Manifests, generated code, data.
    private final FileTree ignored;

    public Checkout(Repository repository, Path root) {
        this.repository = repository;
        this.paths = new PackagePaths(repository.workTree(), root);
        this.isResult = paths.under("perf/results", Campaign.USUAL_FOLDER);
        Set<String> acceptedIgnored = ConcurrentHashMap.newKeySet();
        Predicate<String> isNeeded = neededThoughIgnored();
        this.workTree = repository
                .snapshotWorkTree(path -> {
                    boolean needed = isNeeded.test(path);
                    if (needed) {
                        acceptedIgnored.add(path);
                    }
                    return needed;
                })
                .filter(isResult.negate());
        this.ignored = workTree.filter(acceptedIgnored::contains);
    }

    private Predicate<String> neededThoughIgnored() {
        Path catalog = paths.root().resolve(Catalog.USUAL_PATH);
        Set<String> inputs =
                Files.isRegularFile(catalog) ? Workloads.inputsOf(TextFiles.read(catalog), paths) : Set.of();
        Predicate<String> leadsToInput = path -> inputs.contains(path)
                || (path.endsWith("/") && inputs.stream().anyMatch(input -> input.startsWith(path)));
        return paths.under("perf", "benchmark", "src", "ext", "deps")
                .or(ENVIRONMENT_FILE.asMatchPredicate())
                .or(leadsToInput)
                .and(isResult.negate());
    }

    public Repository repository() {
        return repository;
    }

    public PackagePaths paths() {
        return paths;
    }

    /// A revision as the user named it; the work tree for null.
    public Revision named(@Nullable String name) {
        return name == null || WORK_TREE_NAMES.contains(name) ? workTree() : at(repository.resolve(name), name, "");
    }

    public Revision workTree() {
        Optional<Commit> head = repository.head();
        boolean dirty = head.map(commit -> !files(commit).contentKey().equals(workTree.contentKey()))
                .orElse(true);
        var description = new JudgedRevision(
                "work tree",
                head.map(Commit::hash).orElse(""),
                head.map(Commit::subject).orElse(""),
                true,
                dirty,
                "");
        return new Revision(description, workTree);
    }

    public Revision at(Commit commit, String label, String reason) {
        return new Revision(
                new JudgedRevision(label, commit.hash(), commit.subject(), false, false, reason), files(commit));
    }

    public FileTree files(Commit commit) {
        return ignored.overlaidWith(repository.files(commit).filter(isResult.negate()));
    }

    /// The workloads of `preferred`, or of `otherwise` if that declares none.
    public Workloads workloads(Revision preferred, Revision otherwise) {
        Workloads workloads = Workloads.of(preferred, paths);
        return workloads.declareCases() ? workloads : Workloads.of(otherwise, paths);
    }

    public boolean holdsPackage(FileTree files) {
        return PackageSources.PROJECT_FILES.stream()
                .map(paths::of)
                .anyMatch(path -> files.files().containsKey(path));
    }
}

package perfchecker.git;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.ObjectId;
import perfchecker.core.source.Commit;
import perfchecker.core.source.FileTree;
import perfchecker.core.source.Ref;
import perfchecker.core.source.Repository;

/// A checkout on disk. Every call reads the present state, and calls may come from several threads.
public final class GitRepository implements Repository {
    private final Path workTree;
    private final org.eclipse.jgit.lib.Repository git;
    private final CommitGraph graph;
    private final Refs refs;
    private final NestedRepositories nested = new NestedRepositories();
    private final FrozenFiles frozen = new FrozenFiles();

    private GitRepository(Path workTree, org.eclipse.jgit.lib.Repository git) {
        this.workTree = workTree;
        this.git = git;
        this.graph = new CommitGraph(git);
        this.refs = new Refs(git);
    }

    /// Whether a folder lies in a checkout.
    public static boolean holds(Path realFolder) {
        return Stream.iterate(realFolder, Objects::nonNull, Path::getParent).anyMatch(Checkouts::isTop);
    }

    public static Repository open(Path anyFolderInside) {
        return GitErrors.reading(anyFolderInside, () -> {
            Path top = Checkouts.topAbove(anyFolderInside);
            return new GitRepository(top, Checkouts.open(top));
        });
    }

    @Override
    public Path workTree() {
        return workTree;
    }

    @Override
    public Optional<Commit> head() {
        return read(refs::head);
    }

    @Override
    public Optional<String> currentBranch() {
        return read(refs::currentBranch);
    }

    @Override
    public Optional<Ref> defaultBranch() {
        return read(refs::defaultBranch);
    }

    @Override
    public List<Ref> refs() {
        return read(refs::all);
    }

    @Override
    public Commit resolve(String revision) {
        return read(() -> new Revisions(git, refs, graph).resolve(revision));
    }

    @Override
    public Optional<Commit> mergeBase(Commit one, Commit other) {
        return read(() -> graph.mergeBase(one, other));
    }

    @Override
    public Stream<Commit> firstParents(Commit start) {
        return Stream.iterate(Optional.of(start), Optional::isPresent, child -> child.flatMap(this::firstParent))
                .flatMap(Optional::stream);
    }

    @Override
    public List<Commit> range(Commit from, Commit to) {
        return read(() -> graph.range(from, to));
    }

    @Override
    public boolean isShallow() {
        return read(graph::isShallow);
    }

    @Override
    public FileTree files(Commit commit) {
        var files = new CommitFiles(nested);
        return read(() -> new FileTree(files.of(git, ObjectId.fromString(commit.hash()), "")));
    }

    @Override
    public FileTree snapshotWorkTree(Predicate<String> wantIgnored) {
        var snapshot = new WorkTreeSnapshot(nested, frozen, wantIgnored);
        return read(() -> new FileTree(snapshot.of(git, "")));
    }

    @Override
    public List<String> status() {
        return read(() -> new WorkTreeStatus(git, nested).lines());
    }

    @Override
    public String diff(Commit commit) {
        return read(() -> graph.diff(commit));
    }

    @Override
    public void close() {
        frozen.close();
        nested.close();
        git.close();
    }

    private Optional<Commit> firstParent(Commit child) {
        return child.parents().stream().findFirst().map(hash -> read(() -> graph.commit(ObjectId.fromString(hash))));
    }

    private <T> T read(GitErrors.Read<T> read) {
        return GitErrors.reading(workTree, read);
    }
}

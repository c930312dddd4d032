package perfchecker.git;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.eclipse.jgit.lib.Repository;
import perfchecker.core.FileProblems;
import perfchecker.core.UserError;
import perfchecker.core.proposal.ChangedFile;
import perfchecker.core.proposal.Checkpoint;
import perfchecker.core.proposal.Proposal;
import perfchecker.core.revision.PackagePaths;
import perfchecker.core.usecase.Proposals;
import perfchecker.git.CheckpointRefs.Pair;

/// The checkpoints and proposals of a package's repository. Every `id` may be shortened.
public final class Checkpoints implements AutoCloseable {
    static final long MOST_PATCH_BYTES = 32_000_000;

    private final Repository git;
    private final Path top;
    private final String folder;
    private final Path checkouts;
    private final Applier applier;
    private final CheckpointRefs refs;
    private final Snapshots snapshots;

    Checkpoints(Path root, Path checkouts, Predicate<String> isResult, Runnable afterStep) throws IOException {
        this.top = Checkouts.topAbove(root);
        this.folder = new PackagePaths(top, root.toRealPath()).folder();
        this.checkouts = checkouts;
        this.git = Checkouts.open(top);
        Disk disk = Disk.of(git, top);
        Path state = git.getDirectory().toPath().resolve("perfchecker");
        this.refs = new CheckpointRefs(git, top);
        this.snapshots = new Snapshots(git, disk, isResult);
        this.applier = new Applier(git, disk, state, refs, snapshots, new FileSwap(git, disk, state, afterStep));
    }

    /// Opens the repository of the package at `root`.
    ///
    /// @param checkouts where agents' checkouts go
    /// @param resultFolders where our results go, besides each package's `perf/results`
    public static Checkpoints open(Path root, Path checkouts, List<Path> resultFolders) {
        return GitErrors.reading(root, () -> {
            Path top = Checkouts.topAbove(root);
            List<String> prefixes = resultFolders.stream()
                    .map(results -> new PackagePaths(top, results).folder() + "/")
                    .toList();
            Predicate<String> isResult = path -> path.startsWith("perf/results/")
                    || path.contains("/perf/results/")
                    || prefixes.stream().anyMatch(path::startsWith);
            return new Checkpoints(root, checkouts, isResult, () -> {});
        });
    }

    public Path top() {
        return top;
    }

    /// Saves the files as they are on disk, makes that the current checkpoint, and returns its id.
    public String create() {
        return writing(() -> {
            Pair pair = refs.create(
                    "Before an agent's edits", folder, snapshots.checkpoint().tree());
            refs.activate(pair);
            return pair.id();
        });
    }

    /// The package's folder in the checkout that was kept, or else in a new one of the proposal so far.
    public Path checkOut(String id) {
        return attempting(() -> {
            Pair pair = unapplied(id);
            AgentCheckout checkout = checkoutOf(pair);
            if (!Files.isDirectory(checkout.top().resolve(pair.folder()))) {
                Set<String> saved = Trees.read(git, pair.checkpoint().getTree()).keySet();
                checkout.create(git, pair, applier.disk(), snapshots.list(saved).ignored);
            }
            return checkout.top().resolve(pair.folder()).toRealPath();
        });
    }

    /// Makes the checkout's files the proposal.
    ///
    /// @return the ignored files that were lent to the agent and that it changed; the proposal lacks those
    public List<String> collect(String id) {
        return writing(() -> {
            Pair pair = unapplied(id);
            AgentCheckout checkout = checkoutOf(pair);
            if (!Files.isDirectory(checkout.top())) {
                throw new UserError("The agent's checkout " + checkout.top() + " no longer exists.");
            }
            refs.propose(pair, snapshots.collect(checkout, pair));
            return checkout.lent().stream().filter(checkout::changedLent).toList();
        });
    }

    public void removeCheckout(String id) {
        change(id, pair -> checkoutOf(pair).delete());
    }

    /// Newest first.
    public List<Checkpoint> list() {
        return attempting(() -> {
            var all = new ArrayList<Checkpoint>();
            for (Pair pair : refs.all(folder)) {
                all.add(describe(pair));
            }
            return all;
        });
    }

    public List<Checkpoint> listOfPackage() {
        return list().stream()
                .filter(checkpoint -> checkpoint.folder().equals(folder))
                .toList();
    }

    /// A proposal with its diff.
    ///
    /// @param checksAmong picks those of the edited paths that define benchmarks or tests
    public Proposal proposal(String id, BiFunction<Checkpoint, List<ChangedFile>, List<String>> checksAmong) {
        return attempting(() -> {
            Pair pair = refs.find(id, folder);
            Checkpoint checkpoint = describe(pair);
            List<ChangedFile> changes = Patches.between(
                    git, pair.checkpoint().getTree(), pair.proposal().getTree());
            AgentCheckout checkout = checkoutOf(pair);
            return new Proposal(
                    checkpoint,
                    pair.proposal().name(),
                    changes,
                    applier.obstacles(pair),
                    checksAmong.apply(checkpoint, changes),
                    checkout.exists() ? checkout.top() : null);
        });
    }

    public void apply(String id) {
        change(id, applier::apply);
    }

    public void restore(String id) {
        change(id, applier::restore);
    }

    /// Returns the checkpoint of what it replaced.
    public Checkpoint forceRestore(String id, Proposals.Scope scope) {
        return writing(() -> describe(applier.forceRestore(refs.find(id, folder), scope)));
    }

    public void discard(String id) {
        change(id, pair -> {
            checkoutOf(pair).delete();
            refs.deactivate(pair);
        });
    }

    public void reopen(String id) {
        change(id, refs::activate);
    }

    /// Finishes or undoes an interrupted apply or restore, and says which. It waits for one that is still running.
    public Optional<String> recover() {
        FileSwap swap = applier.swap();
        return swap.isUnfinished()
                ? attempting(() -> SwapLock.holding(applier.state(), swap::recover))
                : Optional.empty();
    }

    @Override
    public void close() {
        git.close();
    }

    /// A proposal that the disk holds, wholly or in part, must stay as it is, or it could not be taken back.
    private Pair unapplied(String id) throws IOException {
        Pair pair = refs.find(id, folder);
        Checkpoint.State state = applier.stateOf(applier.edits(pair));
        if (state == Checkpoint.State.APPLIED || state == Checkpoint.State.EDITED) {
            throw new UserError("The proposal cannot be changed, since its files are no longer as in the checkpoint."
                    + " Restore them, or prepare a new one.");
        }
        return pair;
    }

    private Checkpoint describe(Pair pair) throws IOException {
        List<FileEdit> edits = applier.edits(pair);
        return new Checkpoint(
                pair.id(),
                pair.time(),
                pair.checkpoint().getShortMessage(),
                pair.folder(),
                pair.checkpoint().name(),
                edits.size(),
                applier.stateOf(edits),
                refs.isActive(pair));
    }

    private AgentCheckout checkoutOf(Pair pair) {
        return AgentCheckout.of(checkouts, pair.id());
    }

    private interface Change {
        void make(Pair pair) throws IOException;
    }

    private void change(String id, Change change) {
        writing(() -> {
            change.make(refs.find(id, folder));
            return id;
        });
    }

    private <T> T writing(GitErrors.Read<T> work) {
        return attempting(() -> SwapLock.holding(applier.state(), () -> {
            applier.swap().recover();
            return work.get();
        }));
    }

    private <T> T attempting(GitErrors.Read<T> work) {
        return GitErrors.reading(top, () -> {
            try {
                return work.get();
            } catch (FileSystemException e) {
                throw new UserError(
                        "A file cannot be read or written: " + FileProblems.describe(e)
                                + ". Correct that and try again.",
                        e);
            }
        });
    }
}

package perfchecker.git;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.Repository;
import perfchecker.core.UserError;
import perfchecker.core.proposal.Visible;
import perfchecker.core.report.Units;
import perfchecker.core.source.TreeFile;

/// Stores the user's files, and an agent's, as trees of the user's repository.
///
/// @param isResult accepts the paths of our own results
record Snapshots(Repository git, Disk disk, Predicate<String> isResult) {
    /// A stored tree and its files.
    record Stored(ObjectId tree, Map<String, FileState> files) {}

    FileListing list(Set<String> tracked) throws IOException {
        return new FileListing(git, disk.top(), tracked, isResult);
    }

    /// The user's files. Fails, before storing anything, unless an agent's edits to them could be applied exactly.
    Stored checkpoint() throws IOException {
        if (git.resolve(Constants.HEAD) == null) {
            throw new UserError("No checkpoint was made: the repository has no commit yet. Commit the package first.");
        }
        Staged staged = Staged.read(git);
        FileListing listing = list(staged.files().keySet());
        List<String> ofContent = Refusals.of(
                git,
                listing.files.keySet(),
                path -> found(listing, path).kind() == TreeFile.Kind.LINK,
                path -> Disk.bytes(
                        found(listing, path).location(), found(listing, path).kind()));
        refuse("No checkpoint was made.", Stream.concat(staged.refusals(listing), ofContent.stream()));
        return store(staged, listing);
    }

    /// The user's files whatever their state, with these paths even if they are ignored.
    Stored rescue(Collection<String> paths) throws IOException {
        Staged staged = Staged.read(git);
        return store(staged, list(staged.pathsAnd(paths)));
    }

    /// The agent's files, without the ignored ones that it was lent.
    ObjectId collect(AgentCheckout checkout, CheckpointRefs.Pair pair) throws IOException {
        Map<String, FileState> before = Trees.read(git, pair.checkpoint().getTree());
        Staged staged = checkout.staged();
        Set<String> tracked = staged.pathsAnd(before.keySet());
        tracked.addAll(Trees.read(git, pair.proposal().getTree()).keySet());
        var listing = new FileListing(git, checkout.top(), tracked, isResult);
        checkout.lent().forEach(listing.files::remove);
        refuse("The agent's edits cannot be read.", staged.refusals(listing));

        // New files tell without being read.
        requireSmall(sizes(listing, listing.files.keySet().stream().filter(path -> !before.containsKey(path))));
        var snapshot = new RawSnapshot(listing, before);
        requireSmall(sizes(listing, newContent(before, snapshot.files)));
        return write(snapshot);
    }

    private Stored store(Staged staged, FileListing listing) throws IOException {
        var snapshot = new RawSnapshot(listing, staged.files());
        Set<String> folders = staged.leftOut().isEmpty() ? Set.of() : TreePaths.foldersAbove(listing.files.keySet());
        staged.leftOut().stream()
                .filter(path -> !folders.contains(path + "/"))
                .forEach(path -> snapshot.files.putIfAbsent(
                        path, requireNonNull(staged.files().get(path))));
        return new Stored(write(snapshot), snapshot.files);
    }

    private ObjectId write(RawSnapshot snapshot) throws IOException {
        try (ObjectInserter inserter = Trees.inserter(git)) {
            ObjectId tree = snapshot.write(inserter);
            inserter.flush();
            return tree;
        }
    }

    private static Stream<String> newContent(Map<String, FileState> before, Map<String, FileState> after) {
        return FileEdit.between(before, after).stream()
                .filter(edit -> edit.after() != null)
                .filter(edit -> edit.before() == null
                        || !edit.before()
                                .blob()
                                .equals(requireNonNull(edit.after()).blob()))
                .map(FileEdit::path);
    }

    private static Map<String, Long> sizes(FileListing listing, Stream<String> paths) {
        return paths.collect(
                Collectors.toMap(path -> path, path -> found(listing, path).size()));
    }

    private static void requireSmall(Map<String, Long> sizes) {
        long total = sizes.values().stream().mapToLong(Long::longValue).sum();
        if (total > Checkpoints.MOST_PATCH_BYTES) {
            String largest = Collections.max(sizes.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
            throw new UserError(
                    "The agent's edits are over the limit of 32 MB for a patch: the files that it wrote hold "
                            + Units.count((double) total) + " bytes. The largest is " + Visible.line(largest) + ".");
        }
    }

    private static FileListing.Found found(FileListing listing, String path) {
        return requireNonNull(listing.files.get(path));
    }

    static void refuse(String consequence, Stream<String> reasons) {
        String joined = reasons.collect(Collectors.joining(" "));
        if (!joined.isEmpty()) {
            throw new UserError(consequence + " " + joined);
        }
    }
}

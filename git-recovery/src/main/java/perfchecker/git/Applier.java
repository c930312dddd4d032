package perfchecker.git;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.Repository;
import perfchecker.core.UserError;
import perfchecker.core.proposal.Checkpoint;
import perfchecker.core.proposal.Drift;
import perfchecker.core.usecase.Proposals;
import perfchecker.git.CheckpointRefs.Pair;

/// Decides whether a proposal may be written to the work tree or taken back, and has a [FileSwap] do it.
/// It never writes HEAD or the index. The caller holds the [SwapLock].
///
/// @param state our folder in Git's
record Applier(Repository git, Disk disk, Path state, CheckpointRefs refs, Snapshots snapshots, FileSwap swap) {
    List<FileEdit> edits(Pair pair) throws IOException {
        return Trees.edits(git, pair.checkpoint().getTree(), pair.proposal().getTree());
    }

    Checkpoint.State stateOf(List<FileEdit> edits) {
        Set<Disk.Holds> found = edits.stream().map(disk::holds).collect(Collectors.toSet());
        if (found.isEmpty()) {
            return Checkpoint.State.EMPTY;
        }
        if (found.equals(Set.of(Disk.Holds.BEFORE))) {
            return Checkpoint.State.NOT_APPLIED;
        }
        return found.equals(Set.of(Disk.Holds.AFTER)) ? Checkpoint.State.APPLIED : Checkpoint.State.EDITED;
    }

    /// What forbids applying a proposal, whatever the work tree holds.
    List<String> obstacles(Pair pair) throws IOException {
        List<String> outside = FileEdit.paths(edits(pair)).stream()
                .filter(path -> !path.startsWith(TreePaths.asFolder(pair.folder())))
                .toList();
        Map<String, FileState> files = Trees.read(git, pair.proposal().getTree());
        List<String> ofContent = Refusals.of(
                git,
                files.keySet(),
                path -> requireNonNull(files.get(path)).isLink(),
                path -> Trees.bytes(git, requireNonNull(files.get(path))));
        return Stream.concat(
                        Refusals.naming("It edits files outside the package's folder", outside), ofContent.stream())
                .toList();
    }

    void apply(Pair pair) throws IOException {
        List<FileEdit> edits = edits(pair);
        refuseIn(edits, Checkpoint.State.APPLIED, "The proposal is applied already.");
        Snapshots.refuse("The proposal cannot be applied.", obstacles(pair).stream());
        Map<String, FileState> expected = Trees.read(git, pair.checkpoint().getTree());
        Staged staged = Staged.read(git);
        FileListing listing = snapshots.list(staged.pathsAnd(expected.keySet()));
        Snapshots.refuse("Nothing was written.", staged.refusals(listing));

        List<String> drift = drift(expected, edits, staged);
        Set<String> edited = Set.copyOf(FileEdit.paths(edits));
        listing.files.keySet().stream()
                .filter(path -> !expected.containsKey(path) && !edited.contains(path))
                .filter(snapshots.isResult().negate())
                .sorted()
                .forEach(path -> drift.add(path + " (new)"));
        if (!drift.isEmpty()) {
            throw new Drift("the checkpoint", drift);
        }
        write("apply", pair, edits, Map.of());
    }

    /// A new file elsewhere is no drift: it stays as it is, and must not stand between the user and an undo.
    void restore(Pair pair) throws IOException {
        List<FileEdit> edits = edits(pair);
        refuseIn(edits, Checkpoint.State.NOT_APPLIED, "The proposal is not applied, so there is nothing to restore.");
        List<FileEdit> reversed = edits.stream().map(FileEdit::reversed).toList();
        List<String> drift = drift(Trees.read(git, pair.proposal().getTree()), reversed, Staged.read(git));
        if (!drift.isEmpty()) {
            throw new Drift("the proposal was applied", drift);
        }
        swap.run(swap.plan("restore", pair.folder(), reversed), permissionsBefore(pair));
    }

    /// Saves the present files as a checkpoint whose proposal is the older state, and applies that.
    Pair forceRestore(Pair pair, Proposals.Scope scope) throws IOException {
        Map<String, FileState> wanted = Trees.read(git, pair.checkpoint().getTree());
        var paths = new TreeSet<>(FileEdit.paths(edits(pair)));
        if (scope == Proposals.Scope.ALL_FILES) {
            paths.addAll(wanted.keySet());
        }
        Snapshots.Stored present = snapshots.rescue(paths);
        List<FileEdit> edits = FileEdit.between(present.files(), wanted).stream()
                .filter(edit -> paths.contains(edit.path()))
                .toList();
        if (edits.isEmpty()) {
            throw new UserError("The files are as the checkpoint has them, so there is nothing to restore.");
        }
        Snapshots.refuse(
                "Nothing was written.", Refusals.naming("Move these elsewhere", new Drifts(disk).inTheWay(edits)));
        Pair saved = refs.create("Before a forced restore", pair.folder(), present.tree());
        saved = refs.propose(saved, store(Trees.edited(present.files(), edits)));
        write("restore", saved, edits, permissionsBefore(pair));
        return saved;
    }

    private ObjectId store(Map<String, FileState> files) throws IOException {
        try (ObjectInserter inserter = Trees.inserter(git)) {
            ObjectId tree = Trees.write(inserter, files);
            inserter.flush();
            return tree;
        }
    }

    private void refuseIn(List<FileEdit> edits, Checkpoint.State pointless, String reason) {
        if (edits.isEmpty()) {
            throw new UserError("The proposal changes no file.");
        }
        if (stateOf(edits) == pointless) {
            throw new UserError(reason);
        }
    }

    private List<String> drift(Map<String, FileState> expected, List<FileEdit> edits, Staged staged)
            throws IOException {
        Set<String> edited = Set.copyOf(FileEdit.paths(edits));
        var watched = new HashMap<>(expected);
        watched.keySet().removeIf(path -> snapshots.isResult().test(path) && !edited.contains(path));
        var mayBeAbsent = new HashSet<>(staged.leftOut());
        mayBeAbsent.removeAll(edited);
        var drifts = new Drifts(disk);
        var drift = new ArrayList<>(drifts.changed(watched, mayBeAbsent));
        drift.addAll(drifts.inTheWay(edits));
        return drift;
    }

    /// Keeps a copy of the journal, since Git's trees hold neither permissions nor empty folders.
    private void write(String action, Pair pair, List<FileEdit> edits, Map<String, Integer> wanted) throws IOException {
        Journal journal = swap.plan(action, pair.folder(), edits);
        journal.write(keptJournal(pair));
        swap.run(journal, wanted);
    }

    private Map<String, Integer> permissionsBefore(Pair pair) {
        return Files.exists(keptJournal(pair)) ? Journal.read(keptJournal(pair)).permissions() : Map.of();
    }

    private Path keptJournal(Pair pair) {
        return state.resolve("applied-" + pair.checkpoint().name() + ".json");
    }
}

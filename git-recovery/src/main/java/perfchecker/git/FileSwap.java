package perfchecker.git;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.UUID;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Repository;
import perfchecker.core.FileProblems;
import perfchecker.core.Folders;
import perfchecker.core.UserError;
import perfchecker.core.proposal.Visible;
import perfchecker.core.usecase.Proposals;

/// Replaces files so that a failure or a kill at any point loses nothing.
///
/// 1. The [Journal] is written, then every new file, into a staging folder in the package.
/// 2. Each old file is renamed into that folder and checked there, and its successor is renamed into its place.
/// 3. Renaming the journal commits the swap. Only then are the old files deleted.
///
/// Until that commit, [#recover] undoes the swap. It goes by what the files hold, so it may itself be interrupted,
/// and it overwrites nothing that someone wrote meanwhile. The caller holds the [SwapLock].
final class FileSwap {
    private static final String RESCUED = ".perfchecker-saved";

    private final Repository git;
    private final Disk disk;
    private final Path pending;
    private final Path committed;
    private final Runnable afterStep;

    /// @param state the folder for the journal
    /// @param afterStep is called at each point where the disk has changed
    FileSwap(Repository git, Disk disk, Path state, Runnable afterStep) {
        this.git = git;
        this.disk = disk;
        this.pending = state.resolve("journal.json");
        this.committed = state.resolve("journal-done.json");
        this.afterStep = afterStep;
    }

    boolean isUnfinished() {
        return Files.exists(pending) || Files.exists(committed);
    }

    Journal plan(String action, String folder, List<FileEdit> edits) throws IOException {
        var permissions = new HashMap<String, Integer>();
        for (String above : TreePaths.foldersAbove(FileEdit.paths(edits))) {
            if (isRealFolder(above)) {
                permissions.put(above, Permissions.of(disk.top().resolve(above)));
            }
        }
        for (FileEdit edit : edits) {
            if (edit.before() != null && !edit.before().isLink()) {
                permissions.put(edit.path(), Permissions.of(disk.top().resolve(edit.path())));
            }
        }
        return new Journal(action, folder, edits, permissions);
    }

    /// @param wanted permissions to give back, of files and of folders, which then stay even if empty
    void run(Journal journal, Map<String, Integer> wanted) throws IOException {
        Path staging = staging(journal);
        if (Files.exists(staging, LinkOption.NOFOLLOW_LINKS)) {
            throw new UserError("Nothing was written, since " + staging + " is in the way. Move it elsewhere.");
        }
        journal.write(pending);
        try {
            afterStep.run();
            stage(journal, wanted);
            swap(journal, wanted);
            Files.move(pending, committed, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException | RuntimeException e) {
            String cause = e instanceof UserError ? String.valueOf(e.getMessage()) : FileProblems.describe(e) + ".";
            throw new UserError("The " + journal.action() + " failed and was undone. " + cause + undo(journal), e);
        }
        afterStep.run();
        cleanUp(journal, committed);
    }

    Optional<String> recover() throws IOException {
        if (Files.exists(committed)) {
            Journal journal = Journal.read(committed);
            cleanUp(journal, committed);
            return Optional.of("An interrupted " + journal.action() + " was finished.");
        }
        if (Files.exists(pending)) {
            Journal journal = Journal.read(pending);
            return Optional.of("An interrupted " + journal.action() + " was undone." + undo(journal));
        }
        return Optional.empty();
    }

    private void stage(Journal journal, Map<String, Integer> wanted) throws IOException {
        createStaging(journal);
        try (ObjectReader objects = git.newObjectReader()) {
            for (int index = 0; index < journal.edits().size(); index++) {
                FileEdit edit = journal.edits().get(index);
                if (edit.before() != null) {
                    requireStored(edit.path(), edit.before(), objects);
                }
                if (edit.after() != null) {
                    requireStored(edit.path(), edit.after(), objects);
                    Integer bits = wanted.containsKey(edit.path())
                            ? wanted.get(edit.path())
                            : journal.permissions().get(edit.path());
                    Disk.create(fresh(journal, index), edit.after(), bits, objects, true);
                    afterStep.run();
                }
            }
        }
    }

    /// Once the old file is deleted, the repository has the only copy.
    private static void requireStored(String path, FileState state, ObjectReader objects) throws IOException {
        ObjectLoader stored = objects.open(state.blob());
        try (InputStream content = stored.openStream()) {
            if (!BlobIds.of(stored.getSize(), content).equals(state.blob())) {
                throw new UserError("Git's copy of " + path + " is damaged. Run `git fsck`.");
            }
        }
    }

    /// Deletions go first, since a file and a folder may trade places.
    private void swap(Journal journal, Map<String, Integer> wanted) throws IOException {
        List<FileEdit> edits = journal.edits();
        for (int index = 0; index < edits.size(); index++) {
            if (edits.get(index).after() == null) {
                setAside(journal, index);
            }
        }
        removeEmptyFolders(edits, wanted);
        for (int index = 0; index < edits.size(); index++) {
            FileEdit edit = edits.get(index);
            if (edit.after() != null) {
                if (edit.before() != null) {
                    setAside(journal, index);
                }
                place(fresh(journal, index), edit.path(), wanted);
            }
        }
    }

    /// Checking after the move leaves no moment in which a save could go unseen.
    private void setAside(Journal journal, int index) throws IOException {
        FileEdit edit = journal.edits().get(index);
        Path old = Files.move(disk.top().resolve(edit.path()), old(journal, index), StandardCopyOption.ATOMIC_MOVE);
        afterStep.run();
        if (!disk.matches(Disk.stateOf(old), edit.before())) {
            throw new UserError(edit.path() + " was changed meanwhile.");
        }
    }

    private void place(Path staged, String path, Map<String, Integer> permissions) throws IOException {
        for (String above : TreePaths.foldersAbove(path)) {
            if (!disk.isFolder(above)) {
                Path folder = Files.createDirectory(disk.top().resolve(above));
                Permissions.set(folder, permissions.getOrDefault(above, Permissions.of(folder)));
                afterStep.run();
            }
        }
        Path target = disk.top().resolve(path);
        if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
            throw new FileAlreadyExistsException(target.toString());
        }
        Files.move(staged, target, StandardCopyOption.ATOMIC_MOVE);
        afterStep.run();
    }

    /// A folder that is about to get a file stays, with its permissions.
    private void removeEmptyFolders(List<FileEdit> edits, Map<String, Integer> kept) throws IOException {
        NavigableSet<String> folders = TreePaths.foldersAbove(FileEdit.paths(edits));
        folders.removeAll(TreePaths.foldersAbove(FileEdit.paths(
                edits.stream().filter(edit -> edit.after() != null).toList())));
        for (String above : folders.descendingSet()) {
            Path folder = disk.top().resolve(above);
            if (!kept.containsKey(above)
                    && isRealFolder(above)
                    && Folders.children(folder).isEmpty()) {
                Files.delete(folder);
                afterStep.run();
            }
        }
    }

    /// Returns a sentence about the files that someone else has written meanwhile, or nothing.
    private String undo(Journal journal) throws IOException {
        List<FileEdit> edits = journal.edits();
        for (FileEdit edit : edits) {
            if (edit.after() != null && disk.holds(edit) == Disk.Holds.AFTER) {
                Files.delete(disk.top().resolve(edit.path()));
                afterStep.run();
            }
        }
        removeEmptyFolders(edits.stream().map(FileEdit::reversed).toList(), journal.permissions());
        var left = new ArrayList<String>();
        for (int index = 0; index < edits.size(); index++) {
            putBack(journal, index).ifPresent(left::add);
        }
        cleanUp(journal, pending);
        return left.isEmpty()
                ? ""
                : " These files were edited meanwhile and keep that edit: " + Visible.names(left) + ".";
    }

    /// Names the file unless it is now as it was before.
    private Optional<String> putBack(Journal journal, int index) throws IOException {
        FileEdit edit = journal.edits().get(index);
        Path old = old(journal, index);
        boolean wasSetAside = Files.exists(old, LinkOption.NOFOLLOW_LINKS);
        if (edit.before() != null && isFree(edit.path())) {
            place(wasSetAside ? old : recreate(journal, index), edit.path(), journal.permissions());
        } else if (wasSetAside && !disk.matches(Disk.stateOf(old), edit.before())) {
            // No commit has these bytes, and their place is taken.
            String name = TreePaths.nameOf(edit.path()) + RESCUED + "-" + UUID.randomUUID();
            Files.move(old, staging(journal).resolveSibling(name));
            return Optional.of(edit.path() + " (an earlier edit is in " + name + ")");
        }
        return disk.holds(edit) == Disk.Holds.BEFORE ? Optional.empty() : Optional.of(edit.path());
    }

    /// For when `git clean` has removed the staging folder.
    private Path recreate(Journal journal, int index) throws IOException {
        FileEdit edit = journal.edits().get(index);
        createStaging(journal);
        Path file = fresh(journal, index);
        Files.deleteIfExists(file);
        try (ObjectReader objects = git.newObjectReader()) {
            Disk.create(
                    file, requireNonNull(edit.before()), journal.permissions().get(edit.path()), objects, true);
        }
        return file;
    }

    private boolean isFree(String path) {
        return TreePaths.foldersAbove(path).stream().allMatch(above -> disk.isFolder(above) || isAbsent(above))
                && isAbsent(path);
    }

    private boolean isAbsent(String path) {
        return !Files.exists(disk.top().resolve(path), LinkOption.NOFOLLOW_LINKS);
    }

    private boolean isRealFolder(String folder) {
        return TreePaths.foldersAbove(folder).stream().allMatch(disk::isFolder);
    }

    private void createStaging(Journal journal) throws IOException {
        Path staging = Files.createDirectories(staging(journal));
        Files.writeString(staging.resolve(Constants.DOT_GIT_IGNORE), "*\n");
    }

    /// The journal goes last: without one, a staging folder counts as someone else's.
    private void cleanUp(Journal journal, Path file) throws IOException {
        Folders.delete(staging(journal));
        afterStep.run();
        Files.delete(file);
    }

    private Path staging(Journal journal) {
        return disk.top().resolve(journal.folder()).resolve(Proposals.STAGING_FOLDER);
    }

    private Path fresh(Journal journal, int index) {
        return staging(journal).resolve(index + ".new");
    }

    private Path old(Journal journal, int index) {
        return staging(journal).resolve(index + ".old");
    }
}

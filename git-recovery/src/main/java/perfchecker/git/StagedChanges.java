package perfchecker.git;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.jgit.diff.DiffEntry;
import org.eclipse.jgit.diff.RenameDetector;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.dircache.DirCacheIterator;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.treewalk.EmptyTreeIterator;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.TreeFilter;

/// How the index differs from HEAD: the first column of `git status`.
final class StagedChanges {
    private static final int GIT_RENAME_SCORE = 50;

    private StagedChanges() {}

    /// @param oldPath differs from `path` only for a rename
    record Change(char code, String oldPath, String path) {
        Change(char code, String path) {
            this(code, path, path);
        }
    }

    static List<Change> of(Repository git, DirCache index) throws IOException {
        var changes = new ArrayList<Change>();
        var renames = new RenameDetector(git);
        renames.setRenameScore(GIT_RENAME_SCORE);
        differencesByPath(git, index).forEach((path, differences) -> {
            DirCacheEntry entry = index.getEntry(path);
            FileMode inHead = differences.getFirst().getOldMode();
            boolean committed = !FileMode.MISSING.equals(inHead.getBits());
            if (entry == null || (entry.isMerged() && !entry.isIntentToAdd() && !committed)) {
                renames.addAll(differences);
            } else if (entry.isMerged() && committed) {
                changes.add(new Change(entry.isIntentToAdd() ? 'D' : modification(inHead, entry.getFileMode()), path));
            }
        });
        for (DiffEntry difference : renames.compute()) {
            String path = pathOf(difference);
            changes.add(
                    switch (difference.getChangeType()) {
                        case ADD, COPY -> new Change('A', path);
                        case DELETE -> new Change('D', path);
                        case MODIFY -> new Change('M', path);
                        case RENAME -> new Change('R', difference.getOldPath(), path);
                    });
        }
        return changes;
    }

    /// A change of type comes as a deletion and then an addition.
    private static Map<String, List<DiffEntry>> differencesByPath(Repository git, DirCache index) throws IOException {
        try (var walk = new TreeWalk(git)) {
            ObjectId head = git.resolve(Constants.HEAD + "^{tree}");
            if (head == null) {
                walk.addTree(new EmptyTreeIterator());
            } else {
                walk.addTree(head);
            }
            walk.addTree(new DirCacheIterator(index));
            walk.setRecursive(true);
            walk.setFilter(TreeFilter.ANY_DIFF);
            return DiffEntry.scan(walk).stream().collect(Collectors.groupingBy(StagedChanges::pathOf));
        }
    }

    /// `T` where a file became a link or a submodule, or the reverse.
    static char modification(FileMode before, FileMode after) {
        return ((before.getBits() ^ after.getBits()) & FileMode.TYPE_MASK) == 0 ? 'M' : 'T';
    }

    private static String pathOf(DiffEntry difference) {
        return difference.getChangeType() == DiffEntry.ChangeType.DELETE
                ? difference.getOldPath()
                : difference.getNewPath();
    }
}

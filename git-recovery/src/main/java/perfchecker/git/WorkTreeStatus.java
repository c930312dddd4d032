package perfchecker.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.util.QuotedString;

/// One run of `git status --porcelain=v1`. JGit's own status would run the repository's clean filters.
final class WorkTreeStatus implements WorkTreeWalk.Visitor {
    private static final char UNCHANGED = ' ';
    private static final Comparator<String> GIT_ORDER =
            Comparator.comparing(Constants::encode, Arrays::compareUnsigned);

    /// By the stages that a path has: 1 for the base, 2 for ours, 4 for theirs.
    private static final List<String> CONFLICT_CODES = List.of("", "DD", "AU", "UD", "UA", "DU", "AA", "UU");

    private final Repository git;
    private final NestedRepositories nested;
    private final DirCache index;
    private final Map<String, Character> unstaged = new HashMap<>();
    private final SortedSet<String> untracked = new TreeSet<>(GIT_ORDER);

    WorkTreeStatus(Repository git, NestedRepositories nested) throws IOException {
        this.git = git;
        this.nested = nested;
        this.index = IndexReader.read(git);
    }

    List<String> lines() throws IOException {
        WorkTreeWalk.visit(git, index, _ -> false, this);
        var conflicts = new HashMap<String, Integer>();
        for (DirCacheEntry entry : index.getEntriesWithin("")) {
            if (entry.isMerged()) {
                unstaged.computeIfAbsent(entry.getPathString(), _ -> isDeleted(entry) ? 'D' : UNCHANGED);
            } else {
                conflicts.merge(entry.getPathString(), 1 << (entry.getStage() - 1), Integer::sum);
            }
        }
        var tracked = new HashMap<String, String>();
        unstaged.forEach((path, code) -> {
            if (code != UNCHANGED) {
                tracked.put(path, " " + code + " " + quote(path));
            }
        });
        StagedChanges.of(git, index).forEach(change -> tracked.put(change.path(), line(change)));
        conflicts.forEach((path, stages) -> tracked.put(path, CONFLICT_CODES.get(stages) + " " + quote(path)));

        var lines = new ArrayList<String>();
        tracked.keySet().stream().sorted(GIT_ORDER).forEach(path -> lines.add(tracked.get(path)));
        untracked.forEach(path -> lines.add("?? " + quote(path)));
        return List.copyOf(lines);
    }

    @Override
    public void file(WorkFile file) throws IOException {
        Optional<DirCacheEntry> entry = file.indexEntry();
        if (entry.isPresent()) {
            unstaged.put(file.path(), unstagedCode(file, entry.get()));
        } else {
            addUntracked(file.path());
        }
    }

    @Override
    public void nestedCheckout(String path, Path top) throws IOException {
        DirCacheEntry entry = index.getEntry(path);
        if (!WorkTreeWalk.isSubmodule(entry)) {
            addUntracked(path + "/");
            return;
        }
        Repository submodule = nested.checkoutAt(top);
        boolean clean = entry.getObjectId().equals(submodule.resolve(Constants.HEAD))
                && new WorkTreeStatus(submodule, nested).lines().isEmpty();
        unstaged.put(path, clean ? UNCHANGED : 'M');
    }

    private static char unstagedCode(WorkFile file, DirCacheEntry entry) throws IOException {
        if (entry.isIntentToAdd()) {
            return 'A';
        }
        if (entry.isAssumeValid() || entry.isSkipWorkTree()) {
            return UNCHANGED;
        }
        boolean same =
                file.mode().equals(entry.getRawMode()) && file.unchangedBlob().isPresent();
        return same ? UNCHANGED : StagedChanges.modification(entry.getFileMode(), file.mode());
    }

    /// For an entry that the walk did not meet.
    private boolean isDeleted(DirCacheEntry entry) {
        boolean emptySubmodule = WorkTreeWalk.isSubmodule(entry)
                && Files.isDirectory(git.getWorkTree().toPath().resolve(entry.getPathString()));
        return !emptySubmodule && !entry.isSkipWorkTree() && !entry.isAssumeValid();
    }

    /// The outermost folder with no tracked file stands for all that is in it.
    private void addUntracked(String path) {
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            String folder = path.substring(0, slash + 1);
            if (!holdsTrackedFiles(folder)) {
                untracked.add(folder);
                return;
            }
        }
        untracked.add(path);
    }

    private boolean holdsTrackedFiles(String folder) {
        int next = -index.findEntry(folder) - 1;
        return next < index.getEntryCount()
                && index.getEntry(next).getPathString().startsWith(folder);
    }

    private String line(StagedChanges.Change change) {
        String origin = change.oldPath().equals(change.path()) ? "" : quote(change.oldPath()) + " -> ";
        char second = unstaged.getOrDefault(change.path(), UNCHANGED);
        return "" + change.code() + second + " " + origin + quote(change.path());
    }

    private String quote(String path) {
        boolean escapeNonAscii = git.getConfig().getBoolean("core", "quotePath", true);
        String quoted = (escapeNonAscii ? QuotedString.GIT_PATH : QuotedString.GIT_PATH_MINIMAL).quote(path);
        return quoted.equals(path) && path.contains(" ") ? '"' + path + '"' : quoted;
    }
}

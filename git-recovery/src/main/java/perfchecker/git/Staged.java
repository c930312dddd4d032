package perfchecker.git;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;

/// What a checkout's index says, as far as a snapshot needs it.
///
/// @param leftOut the paths that a sparse checkout need not have on disk
record Staged(Map<String, FileState> files, Set<String> leftOut, Set<String> conflicts, List<String> submodules) {
    static Staged empty() {
        return new Staged(new HashMap<>(), new HashSet<>(), new TreeSet<>(), new ArrayList<>());
    }

    static Staged read(Repository git) throws IOException {
        Staged staged = empty();
        for (DirCacheEntry entry : IndexReader.read(git).getEntriesWithin("")) {
            staged.add(entry);
        }
        return staged;
    }

    private void add(DirCacheEntry entry) {
        String path = entry.getPathString();
        if (WorkTreeWalk.isSubmodule(entry)) {
            submodules.add(path + "/");
            return;
        }
        // The blob of `git add -N` need not exist.
        ObjectId blob = entry.isIntentToAdd() ? ObjectId.zeroId() : entry.getObjectId();
        files.put(path, new FileState(blob, StoredFiles.kindOf(entry.getFileMode())));
        if (entry.isSkipWorkTree()) {
            leftOut.add(path);
        }
        if (!entry.isMerged()) {
            conflicts.add(path);
        }
    }

    Set<String> pathsAnd(Collection<String> others) {
        var paths = new HashSet<>(files.keySet());
        paths.addAll(others);
        return paths;
    }

    /// Sentences about conflicts and submodules.
    Stream<String> refusals(FileListing listing) {
        var repositories = new TreeSet<>(submodules);
        repositories.addAll(listing.nested);
        return Stream.concat(
                Refusals.naming("Files have unresolved conflicts", conflicts),
                Refusals.naming("Submodules and nested repositories cannot be saved", repositories));
    }
}

package perfchecker.git;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.Deflater;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheBuilder;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.internal.storage.file.ObjectDirectory;
import org.eclipse.jgit.internal.storage.file.PackInserter;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.TreeFilter;
import org.eclipse.jgit.util.SystemReader;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;

/// Git trees as maps from paths to files.
final class Trees {
    private Trees() {}

    /// Writes one pack, which is many times faster than a file for each object.
    static ObjectInserter inserter(Repository git) {
        PackInserter inserter = ((ObjectDirectory) git.getObjectDatabase()).newPackInserter();
        inserter.setCompressionLevel(Deflater.BEST_SPEED);
        return inserter;
    }

    static Map<String, FileState> read(Repository git, ObjectId tree) throws IOException {
        var files = new HashMap<String, FileState>();
        try (var walk = new TreeWalk(git)) {
            walk.setRecursive(true);
            walk.addTree(tree);
            while (walk.next()) {
                files.put(checkedPath(walk), requireNonNull(stateAt(walk, 0)));
            }
        }
        return files;
    }

    static List<FileEdit> edits(Repository git, ObjectId before, ObjectId after) throws IOException {
        var edits = new ArrayList<FileEdit>();
        try (var walk = new TreeWalk(git)) {
            walk.setRecursive(true);
            walk.setFilter(TreeFilter.ANY_DIFF);
            walk.reset(before, after);
            while (walk.next()) {
                edits.add(new FileEdit(checkedPath(walk), stateAt(walk, 0), stateAt(walk, 1)));
            }
        }
        return edits;
    }

    static ObjectId write(ObjectInserter inserter, Map<String, FileState> files) throws IOException {
        DirCache index = DirCache.newInCore();
        DirCacheBuilder builder = index.builder();
        try {
            new TreeMap<>(files).forEach((path, state) -> {
                var entry = new DirCacheEntry(path);
                entry.setFileMode(state.mode());
                entry.setObjectId(state.blob());
                builder.add(entry);
            });
            builder.finish();
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw new UserError("Git cannot store a file of this name. " + e.getMessage(), e);
        }
        return index.writeTree(inserter);
    }

    /// The files with the edits made.
    static Map<String, FileState> edited(Map<String, FileState> files, List<FileEdit> edits) {
        var result = new HashMap<>(files);
        edits.forEach(edit -> result.compute(edit.path(), (_, _) -> edit.after()));
        return result;
    }

    static byte[] bytes(Repository git, FileState file) throws IOException {
        return git.open(file.blob(), Constants.OBJ_BLOB).getBytes();
    }

    /// Another program may have written the tree, and `..` or `.git` in a path would lead a write astray.
    private static String checkedPath(TreeWalk walk) throws IOException {
        SystemReader.getInstance().checkPath(walk.getRawPath());
        return walk.getPathString();
    }

    private static @Nullable FileState stateAt(TreeWalk walk, int tree) {
        return walk.getRawMode(tree) == 0
                ? null
                : new FileState(walk.getObjectId(tree), StoredFiles.kindOf(walk.getFileMode(tree)));
    }
}

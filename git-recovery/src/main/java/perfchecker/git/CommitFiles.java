package perfchecker.git;

import java.io.IOException;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.eclipse.jgit.errors.CorruptObjectException;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.util.SystemReader;
import perfchecker.core.UserError;
import perfchecker.core.source.TreeFile;

/// Lists the files of a commit, with those of its submodules at the commits that it records.
final class CommitFiles {
    private final NestedRepositories nested;

    CommitFiles(NestedRepositories nested) {
        this.nested = nested;
    }

    /// @param prefix the repository's path within the outermost one: empty, or ending in `/`
    SortedMap<String, TreeFile> of(Repository git, ObjectId commit, String prefix) throws IOException {
        var files = new TreeMap<String, TreeFile>();
        ObjectId tree = git.parseCommit(commit).getTree();
        try (var walk = new TreeWalk(git)) {
            walk.addTree(tree);
            walk.setRecursive(true);
            while (walk.next()) {
                String path = walk.getPathString();
                refuseUnsafePath(path, commit);
                if (FileMode.GITLINK.equals(walk.getRawMode(0))) {
                    files.putAll(
                            submodule(nested.submoduleCandidates(git, tree, path), walk.getObjectId(0), prefix + path));
                } else {
                    files.put(
                            prefix + path,
                            StoredFiles.of(git, walk.getObjectId(0), walk.getFileMode(0), prefix + path));
                }
            }
        }
        return files;
    }

    /// The files of a submodule, from the first of `candidates` that has its commit. Failing that, one file that
    /// cannot be opened stands for them, so that revisions can still be told apart.
    SortedMap<String, TreeFile> submodule(List<Repository> candidates, ObjectId commit, String path)
            throws IOException {
        for (Repository candidate : candidates) {
            if (candidate.getObjectDatabase().has(commit)) {
                return of(candidate, commit, path + "/");
            }
        }
        String problem = candidates.isEmpty()
                ? "The submodule " + path + " is not initialised."
                        + " Run `git submodule update --init --recursive` on a revision that has it."
                : "The submodule " + path + " lacks commit " + commit.name() + ". Run `git fetch origin "
                        + commit.name() + "` in it.";
        var standIn = new TreeMap<String, TreeFile>();
        standIn.put(path, new TreeFile(commit.name(), TreeFile.Kind.REGULAR, () -> {
            throw new UserError(problem);
        }));
        return standIn;
    }

    /// Git stores names such as `..` and `.git`, and refuses them only at checkout.
    private static void refuseUnsafePath(String path, ObjectId commit) {
        try {
            SystemReader.getInstance().checkPath(path);
        } catch (CorruptObjectException e) {
            throw new UserError("Commit " + commit.name() + " holds a path that cannot be checked out: " + path, e);
        }
    }
}

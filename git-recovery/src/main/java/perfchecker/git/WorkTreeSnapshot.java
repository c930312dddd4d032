package perfchecker.git;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import perfchecker.core.source.TreeFile;

/// Freezes a checkout. A file that matches the index refers to its blob; only the others are copied.
final class WorkTreeSnapshot {
    private final NestedRepositories nested;
    private final FrozenFiles frozen;
    private final Predicate<String> wantIgnored;

    WorkTreeSnapshot(NestedRepositories nested, FrozenFiles frozen, Predicate<String> wantIgnored) {
        this.nested = nested;
        this.frozen = frozen;
        this.wantIgnored = wantIgnored;
    }

    /// @param prefix the checkout's path within the outermost one: empty, or ending in `/`
    SortedMap<String, TreeFile> of(Repository git, String prefix) throws IOException {
        var files = new TreeMap<String, TreeFile>();
        Set<String> onDisk = new HashSet<>();
        DirCache index = IndexReader.read(git);
        WorkTreeWalk.visit(git, index, path -> wantIgnored.test(prefix + path), new WorkTreeWalk.Visitor() {
            @Override
            public void file(WorkFile file) throws IOException {
                files.put(prefix + file.path(), freeze(git, file, prefix));
                onDisk.add(file.path());
            }

            @Override
            public void nestedCheckout(String path, Path top) throws IOException {
                files.putAll(of(nested.checkoutAt(top), prefix + path + "/"));
                onDisk.add(path);
            }
        });
        for (DirCacheEntry entry : index.getEntriesWithin("")) {
            if (!onDisk.contains(entry.getPathString())) {
                addIfNotCheckedOut(git, entry, prefix, files);
            }
        }
        return files;
    }

    private TreeFile freeze(Repository git, WorkFile file, String prefix) throws IOException {
        Optional<ObjectId> blob = file.unchangedBlob();
        if (blob.isPresent()) {
            return StoredFiles.of(git, blob.get(), file.mode(), prefix + file.path());
        }
        try (InputStream content = file.open()) {
            return frozen.freeze(content, StoredFiles.kindOf(file.mode()));
        }
    }

    /// What a sparse checkout leaves out, and a submodule that is an empty folder, have not been deleted.
    private void addIfNotCheckedOut(
            Repository git, DirCacheEntry entry, String prefix, SortedMap<String, TreeFile> files) throws IOException {
        String path = entry.getPathString();
        if (!WorkTreeWalk.isSubmodule(entry)) {
            if (entry.isSkipWorkTree()) {
                files.put(prefix + path, StoredFiles.of(git, entry.getObjectId(), entry.getFileMode(), prefix + path));
            }
        } else if (entry.isSkipWorkTree()
                || Files.isDirectory(git.getWorkTree().toPath().resolve(path))) {
            ObjectId headTree = git.resolve(Constants.HEAD + "^{tree}");
            List<Repository> candidates =
                    headTree == null ? List.of() : nested.submoduleCandidates(git, headTree, path);
            files.putAll(new CommitFiles(nested).submodule(candidates, entry.getObjectId(), prefix + path));
        }
    }
}

package perfchecker.git;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.dircache.DirCacheIterator;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.treewalk.FileTreeIterator;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.jspecify.annotations.Nullable;

/// Visits what is on disk: tracked and untracked files, wanted ignored ones, and nested checkouts.
final class WorkTreeWalk {
    private static final int INDEX = 0;
    private static final int DISK = 1;

    private WorkTreeWalk() {}

    interface Visitor {
        /// The file is valid only during this call.
        void file(WorkFile file) throws IOException;

        void nestedCheckout(String path, Path top) throws IOException;
    }

    static void visit(Repository git, DirCache index, Predicate<String> wantIgnored, Visitor visitor)
            throws IOException {
        try (var walk = new UnfilteredWalk(git)) {
            var top = new FileTreeIterator(git, FileTreeIterator.NoGitlinksStrategy.INSTANCE);
            top.setWalkIgnoredDirectories(true);
            top.setDirCacheIterator(walk, INDEX);
            walk.setOperationType(TreeWalk.OperationType.CHECKIN_OP);
            walk.addTree(new DirCacheIterator(index));
            walk.addTree(top);
            while (walk.next()) {
                FileTreeIterator onDisk = walk.getTree(DISK, FileTreeIterator.class);
                if (onDisk == null) {
                    continue;
                }
                DirCacheIterator indexed = walk.getTree(INDEX, DirCacheIterator.class);
                String path = walk.getPathString();
                if (FileMode.TREE.equals(onDisk.getEntryRawMode())) {
                    visitFolder(walk, onDisk, index.getEntry(path), wantIgnored, visitor);
                } else if (indexed != null || !onDisk.isEntryIgnored() || wantIgnored.test(path)) {
                    WorkFile.visitIfStorable(git, path, onDisk, indexed, visitor);
                }
            }
        }
    }

    static boolean isSubmodule(@Nullable DirCacheEntry entry) {
        return entry != null && FileMode.GITLINK.equals(entry.getRawMode());
    }

    private static void visitFolder(
            TreeWalk walk,
            FileTreeIterator onDisk,
            @Nullable DirCacheEntry entry,
            Predicate<String> wantIgnored,
            Visitor visitor)
            throws IOException {
        String path = walk.getPathString();
        Path folder = onDisk.getEntryFile().toPath();
        boolean holdsTrackedFiles = FileMode.TREE.equals(walk.getRawMode(INDEX));
        if (holdsTrackedFiles) {
            walk.enterSubtree();
        } else if (isSubmodule(entry) || !onDisk.isEntryIgnored() || wantIgnored.test(path + "/")) {
            if (Checkouts.isTop(folder)) {
                visitor.nestedCheckout(path, folder);
            } else if (!isSubmodule(entry)) {
                walk.enterSubtree();
            }
        }
    }

    /// A clean filter is a shell command from the repository's configuration, and that of LFS writes into `.git`.
    private static final class UnfilteredWalk extends TreeWalk {
        UnfilteredWalk(Repository git) {
            super(git);
        }

        @Override
        public @Nullable String getFilterCommand(String type) {
            return null;
        }
    }
}

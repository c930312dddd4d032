package perfchecker.julia.cache;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import perfchecker.core.Cancellation;
import perfchecker.core.FileProblems;
import perfchecker.core.Sha256;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.source.FileTree;

/// Writes revisions into the cache. Equal files get the same path, so Julia reuses what it compiled from them.
public final class Exports {
    private final CacheLayout layout;

    public Exports(UserFolders folders) {
        this.layout = new CacheLayout(folders);
    }

    /// A folder that holds exactly these files.
    public Lease export(FileTree tree) {
        return write(tree, layout.exports());
    }

    /// The same for the files of a Julia project that we composed.
    public Lease exportEnvironment(FileTree tree) {
        return write(tree, layout.environments());
    }

    /// Where to keep the copy of a remote repository.
    public Path cloneFolder(String url) {
        return layout.clone(Sha256.of(url));
    }

    private static Lease write(FileTree tree, Path parent) {
        String key = tree.contentKey();
        for (int copy = 1; ; copy++) {
            Path folder = CacheLayout.entry(parent, key, copy);
            try (var _ = EntryLock.toChange(folder, new Cancellation())) {
                var export = new ExportFolder(folder, tree);
                if (!export.isIntact()) {
                    if (EntryLock.isInUse(folder)) {
                        // A running workload has written here and may still need what it wrote.
                        continue;
                    }
                    export.restore();
                }
                return Lease.take(folder, export.bytes());
            } catch (IOException | UncheckedIOException e) {
                throw FileProblems.error("Cannot write to the cache folder " + folder, e);
            }
        }
    }
}

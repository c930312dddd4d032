package perfchecker.julia.cache;

import java.nio.file.Path;
import perfchecker.core.AtomicFiles;

/// A folder of the cache that is not removed or rewritten until this is closed.
public final class Lease implements AutoCloseable {

    private final Path folder;
    private final EntryLock use;

    private Lease(Path folder, EntryLock use) {
        this.folder = folder;
        this.use = use;
    }

    /// Leases a folder while the caller holds [EntryLock#toChange] on it.
    ///
    /// @param bytes its size, noted beside it with the time of use, so that trimming need not walk it
    static Lease take(Path folder, long bytes) {
        AtomicFiles.writeString(useNote(folder), Long.toString(bytes));
        return new Lease(folder, EntryLock.toUse(folder));
    }

    static Path useNote(Path folder) {
        return folder.resolveSibling(folder.getFileName() + ".used");
    }

    public Path folder() {
        return folder;
    }

    @Override
    public void close() {
        use.close();
    }
}

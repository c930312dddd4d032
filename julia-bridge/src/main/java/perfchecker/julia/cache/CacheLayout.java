package perfchecker.julia.cache;

import java.nio.file.Path;
import perfchecker.core.Cancellation;
import perfchecker.core.Folders;
import perfchecker.core.UserError;
import perfchecker.core.settings.UserFolders;

/// Where things are in the cache folder.
public record CacheLayout(UserFolders folders) {
    /// Long enough never to collide, short enough for the path limit of Windows.
    private static final int KEY_DIGITS = 20;

    private static final long LEAST_FREE_MIB = 32;

    /// The Julia depot that receives all that we compile or download.
    public Path depot() {
        return root().resolve("depots", "julia");
    }

    /// Keeps the compiled files of the [#depot] from being trimmed.
    public Lease leaseDepot() {
        try (var _ = EntryLock.toChange(depot(), new Cancellation())) {
            return Lease.take(depot(), 0);
        }
    }

    /// On a full disk Julia fails to precompile, which would be blamed on the package.
    void requireRoom() {
        if (Folders.hasLessRoomThan(root(), LEAST_FREE_MIB << 20)) {
            throw new UserError(
                    "The disk of the cache folder %s has less than %d MiB free. Make room, or set PERFCHECKER_HOME to a folder on another disk."
                            .formatted(root(), LEAST_FREE_MIB));
        }
    }

    /// What Pkg has answered for one package.
    public Path resolutions(String key) {
        return entry(root().resolve("resolutions"), key, 1);
    }

    /// The copy of a remote repository.
    Path clone(String key) {
        return entry(root().resolve("clones"), key, 1);
    }

    /// What the runs on one package lock in turn.
    Path turn(String key) {
        return entry(root().resolve("turns"), key, 1);
    }

    static Path entry(Path parent, String key, int copy) {
        return parent.resolve(key.substring(0, KEY_DIGITS) + (copy == 1 ? "" : "-" + copy));
    }

    Path environments() {
        return root().resolve("environments");
    }

    Path exports() {
        return root().resolve("exports");
    }

    private Path root() {
        return folders.cache().toAbsolutePath().normalize();
    }
}

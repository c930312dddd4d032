package perfchecker.julia.cache;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import perfchecker.core.Cancellation;
import perfchecker.core.FileProblems;
import perfchecker.core.Sha256;
import perfchecker.core.UserError;

/// A lock on an entry of the cache that holds between threads and between processes, and ends with its process.
///
/// Each lock is one byte of a file shared by the entries of a folder, so that no lock file is ever deleted under
/// a waiting process. The system counts such locks by process, hence the book-keeping for this JVM.
public final class EntryLock implements AutoCloseable {
    private static final Duration PAUSE = Duration.ofMillis(10);
    private static final Map<Path, FileChannel> CHANNELS = new HashMap<>();
    private static final Map<Place, Held> HELD = new HashMap<>();

    private record Place(Path file, long position) {}

    private record Held(FileLock lock, int holders) {}

    private final Place place;
    private boolean released;

    private EntryLock(Place place) {
        this.place = place;
    }

    /// Waits for the sole right to write, remove or start using an entry.
    public static EntryLock toChange(Path entry, Cancellation cancellation) {
        while (true) {
            Optional<EntryLock> lock = tryToChange(entry);
            if (lock.isPresent()) {
                return lock.get();
            }
            cancellation.throwIfRequested();
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }

    static Optional<EntryLock> tryToChange(Path entry) {
        return acquire(entry, "change", false);
    }

    /// Marks the entry as in use. The caller holds the right to change it, so nobody is testing [#isInUse].
    static EntryLock toUse(Path entry) {
        return acquire(entry, "use", true).orElseThrow();
    }

    /// The caller holds the right to change the entry, so the answer cannot turn to yes meanwhile.
    static boolean isInUse(Path entry) {
        Optional<EntryLock> alone = acquire(entry, "use", false);
        alone.ifPresent(EntryLock::close);
        return alone.isEmpty();
    }

    private static synchronized Optional<EntryLock> acquire(Path entry, String purpose, boolean shared) {
        try {
            Path folder = Files.createDirectories(entry.resolveSibling("")).toRealPath();
            long position = HexFormat.fromHexDigitsToLong(Sha256.of(purpose + " " + entry.getFileName()), 0, 15);
            var place = new Place(folder.resolve(".locks"), position);
            Held held = HELD.get(place);
            if (held != null) {
                if (!shared || !held.lock.isShared()) {
                    return Optional.empty();
                }
                HELD.put(place, new Held(held.lock, held.holders + 1));
                return Optional.of(new EntryLock(place));
            }
            FileLock lock = channel(place.file).tryLock(position, 1, shared);
            if (lock == null) {
                closeIfIdle(place.file);
                return Optional.empty();
            }
            HELD.put(place, new Held(lock, 1));
            return Optional.of(new EntryLock(place));
        } catch (IOException e) {
            throw new UserError(
                    "Cannot use the cache folder " + entry.getParent() + ": " + FileProblems.describe(e)
                            + ". Set PERFCHECKER_HOME to a folder that you can write to.",
                    e);
        }
    }

    private static FileChannel channel(Path file) throws IOException {
        FileChannel channel = CHANNELS.get(file);
        if (channel == null) {
            channel = FileChannel.open(
                    file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
            CHANNELS.put(file, channel);
        }
        return channel;
    }

    private static void closeIfIdle(Path file) throws IOException {
        if (HELD.keySet().stream().noneMatch(place -> place.file.equals(file))) {
            channel(file).close();
            CHANNELS.remove(file);
        }
    }

    @Override
    public void close() {
        release(this);
    }

    private static synchronized void release(EntryLock owner) {
        Held held = HELD.get(owner.place);
        if (owner.released || held == null) {
            return;
        }
        owner.released = true;
        if (held.holders > 1) {
            HELD.put(owner.place, new Held(held.lock, held.holders - 1));
            return;
        }
        HELD.remove(owner.place);
        try {
            held.lock.release();
            closeIfIdle(owner.place.file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

package perfchecker.julia.session;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import perfchecker.core.UserError;

/// Lets a Pluto session wait for the measurements that its notebooks started, which are no children of its own: each
/// holds a shared lock on one file, and the system releases it however that process ends.
public record JobLock(Path file) {
    static final String VARIABLE = "PERFCHECKER_NOTEBOOK_LOCK";

    /// Far behind the notes, since Windows lets nobody write to what is locked.
    private static final long LOCKED_BYTE = 1L << 30;

    private static final Duration POLL = Duration.ofMillis(50);

    static JobLock create() {
        try {
            return new JobLock(Files.createTempFile("perfchecker-notebook-", ".lock"));
        } catch (IOException e) {
            throw new UserError("Cannot create a temporary file: " + e.getMessage(), e);
        }
    }

    /// That of the session that this process runs in.
    public static Optional<JobLock> inherited() {
        return Optional.ofNullable(System.getenv(VARIABLE)).map(file -> new JobLock(Path.of(file)));
    }

    public <T> T holding(Supplier<T> work) {
        try (var channel = FileChannel.open(file, StandardOpenOption.READ);
                var _ = channel.lock(LOCKED_BYTE, 1, true)) {
            return work.get();
        } catch (IOException e) {
            throw new UserError("The notebook's session has ended. Restart it.", e);
        }
    }

    /// Tells a stopping session of a failure that the notebook can no longer show.
    public void leaveNote(String sentence) {
        try {
            Files.writeString(file, sentence + "\n", StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /// Waits for the jobs, and returns what they noted; empty if some still run.
    Optional<String> awaitJobs(Duration patience) {
        Instant deadline = Instant.now().plus(patience);
        try (var channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
            while (Instant.now().isBefore(deadline)) {
                try (FileLock lock = channel.tryLock(LOCKED_BYTE, 1, false)) {
                    if (lock != null) {
                        return Optional.of(Files.readString(file).strip());
                    }
                }
                LockSupport.parkNanos(POLL.toNanos());
            }
            return Optional.empty();
        } catch (IOException _) {
            // Somebody cleared the temporary folder, so nothing tells of the jobs.
            return Optional.empty();
        }
    }

    void delete() {
        file.toFile().delete();
    }
}

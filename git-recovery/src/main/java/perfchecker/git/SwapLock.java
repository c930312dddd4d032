package perfchecker.git;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.locks.ReentrantLock;

/// Lets one thread of one process at a time write a checkout. The system releases the lock of a killed process.
final class SwapLock {
    /// A file lock is held by the whole process, so it does not keep threads apart.
    private static final ReentrantLock IN_PROCESS = new ReentrantLock();

    private SwapLock() {}

    static <T> T holding(Path folder, GitErrors.Read<T> work) throws IOException {
        Path file = Files.createDirectories(folder).resolve("lock");
        IN_PROCESS.lock();
        try (var channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                var _ = channel.lock()) {
            return work.get();
        } finally {
            IN_PROCESS.unlock();
        }
    }
}

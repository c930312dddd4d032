package perfchecker.core;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/// Writes files beside their destination and renames them, so that a reader never sees half of one.
public final class AtomicFiles {
    private AtomicFiles() {}

    /// A name beside `destination` to fill before renaming.
    public static Path temporarySibling(Path destination) {
        return destination.resolveSibling(destination.getFileName() + ".tmp-" + UUID.randomUUID());
    }

    public static void writeString(Path destination, String text) {
        Path temporary = temporarySibling(destination);
        try {
            Files.createDirectories(destination.toAbsolutePath().getParent());
            try {
                Files.writeString(temporary, text);
                Files.move(temporary, destination, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(temporary);
            }
        } catch (IOException e) {
            throw new UserError("Cannot write " + destination + ": " + e, e);
        }
    }
}

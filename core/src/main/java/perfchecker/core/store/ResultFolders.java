package perfchecker.core.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import perfchecker.core.Folders;
import perfchecker.core.TextFiles;
import perfchecker.core.UserError;

/// Checks on the folders that results go to.
public final class ResultFolders {
    private static final long LEAST_FREE_BYTES = 256 << 10;

    private ResultFolders() {}

    /// Fails unless the folder can be created and written in. It creates nothing.
    public static void requireWritable(Path folder) {
        Path existing = folder.toAbsolutePath();
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        if (!Files.isDirectory(existing)) {
            throw new UserError("Cannot write reports to " + folder + ": " + existing + " is not a folder.");
        }
        if (!Files.isWritable(existing)) {
            throw new UserError("Cannot write reports to " + folder + ": " + existing + " is read-only.");
        }
        if (Folders.hasLessRoomThan(existing, LEAST_FREE_BYTES)) {
            throw new UserError("Cannot write reports to " + folder + ": its disk is full.");
        }
    }

    /// The entries of a folder; none when it does not exist.
    static List<Path> children(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (IOException e) {
            throw TextFiles.unreadable(folder, e);
        }
    }
}

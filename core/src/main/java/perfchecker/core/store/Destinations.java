package perfchecker.core.store;

import java.nio.file.Files;
import java.nio.file.Path;
import perfchecker.core.UserError;

/// Refuses a place for results before any measuring is wasted on it. It creates nothing.
public final class Destinations {
    private Destinations() {}

    public static void requireFolder(Path folder) {
        ResultFolders.requireWritable(folder);
    }

    public static void requireFile(Path file) {
        if (Files.isDirectory(file)) {
            throw new UserError("Cannot write the result to " + file + ": it is a folder.");
        }
        requireFolder(file.toAbsolutePath().resolveSibling(""));
    }
}

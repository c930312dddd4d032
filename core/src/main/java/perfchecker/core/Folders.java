package perfchecker.core;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/// Walks that never follow a link, since one may lead to the user's own files.
public final class Folders {
    private Folders() {}

    /// Removes a file, a link, or a folder with all in it, also where a workload made them read-only.
    public static void delete(Path path) throws IOException {
        if (isFolder(path)) {
            path.toFile().setReadable(true);
            path.toFile().setExecutable(true);
            path.toFile().setWritable(true);
            for (Path child : children(path)) {
                delete(child);
            }
        }
        // Unlike Files.delete, this also removes a read-only file on Windows.
        if (!path.toFile().delete()) {
            Files.deleteIfExists(path);
        }
    }

    /// Empty for what is no folder.
    public static List<Path> children(Path folder) throws IOException {
        if (!isFolder(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.toList();
        }
    }

    /// A path with the links of its existing part followed.
    public static Path real(Path path) {
        Path absolute = path.toAbsolutePath().normalize();
        Path parent = absolute.getParent();
        try {
            return Files.exists(absolute) || parent == null
                    ? absolute.toRealPath()
                    : real(parent).resolve(absolute.getFileName());
        } catch (IOException e) {
            throw TextFiles.unreadable(absolute, e);
        }
    }

    /// False where the file system reports no size, as some network ones do.
    public static boolean hasLessRoomThan(Path folder, long bytes) {
        Path parent = folder.getParent();
        if (!Files.exists(folder) && parent != null) {
            return hasLessRoomThan(parent, bytes);
        }
        return folder.toFile().getTotalSpace() > 0 && folder.toFile().getUsableSpace() < bytes;
    }

    public static boolean isFolder(Path path) {
        return Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS);
    }
}

package perfchecker.julia.cache;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import perfchecker.core.AtomicFiles;
import perfchecker.core.Folders;
import perfchecker.core.OperatingSystem;
import perfchecker.core.UserError;
import perfchecker.core.source.FileTree;
import perfchecker.core.source.TreeFile;

/// Compares a folder with the tree that it should hold, and repairs the differences.
///
/// A list beside the folder has the size, time and mode of each file as it was written. The list is written last,
/// so a folder that a crash left half done is never taken for whole.
final class ExportFolder {
    private static final Class<? extends BasicFileAttributes> ATTRIBUTES =
            OperatingSystem.CURRENT == OperatingSystem.WINDOWS ? BasicFileAttributes.class : PosixFileAttributes.class;

    private final Path root;
    private final Map<Path, TreeFile> files = new TreeMap<>();
    private final Set<Path> folders = new HashSet<>();
    private final Map<Path, String> intact = new HashMap<>();
    private final List<Path> foreign = new ArrayList<>();
    private long bytes;

    ExportFolder(Path root, FileTree tree) throws IOException {
        this.root = root;
        folders.add(root);
        tree.files().forEach((name, file) -> files.put(inside(name), file));
        for (Path file : files.keySet()) {
            Path parent = file.getParent();
            while (parent != null && folders.add(parent)) {
                parent = parent.getParent();
            }
        }
        // Laying one revision over another can put files below what was a file or a link.
        files.keySet().removeAll(folders);

        Path list = listFile(root);
        if (Files.exists(root, LinkOption.NOFOLLOW_LINKS)) {
            String written = Files.exists(list) ? new String(Files.readAllBytes(list), StandardCharsets.UTF_8) : "";
            inspect(root, new HashSet<>(List.of(written.split("\0", -1))));
        }
    }

    static Path listFile(Path root) {
        return root.resolveSibling(root.getFileName() + ".files");
    }

    boolean isIntact() {
        return foreign.isEmpty() && intact.size() == files.size() && Folders.isFolder(root);
    }

    long bytes() {
        return bytes;
    }

    /// Leaves intact files alone, because Julia 1.10 compiles again when a source file's time changes.
    void restore() throws IOException {
        for (Path path : foreign) {
            Folders.delete(path);
        }
        // All folders come before any link, so nothing is written through a link, whatever the case of its name.
        for (Path folder : folders) {
            Files.createDirectories(folder).toFile().setWritable(true);
        }
        // Dated back, so that a change within the same tick of the clock still shows.
        FileTime time = FileTime.from(Instant.now().minusSeconds(2));
        for (var entry : files.entrySet()) {
            if (!intact.containsKey(entry.getKey())) {
                write(entry.getKey(), entry.getValue(), time);
                BasicFileAttributes attributes = attributes(entry.getKey());
                intact.put(entry.getKey(), stamp(entry.getKey(), attributes));
                bytes += attributes.size();
            }
        }
        AtomicFiles.writeString(listFile(root), String.join("\0", intact.values()));
    }

    private void inspect(Path path, Set<String> written) throws IOException {
        BasicFileAttributes attributes = attributes(path);
        if (attributes.isDirectory() && folders.contains(path) && Files.isReadable(path)) {
            for (Path child : Folders.children(path)) {
                inspect(child, written);
            }
            return;
        }
        String stamp = stamp(path, attributes);
        if (files.containsKey(path) && written.contains(stamp)) {
            intact.put(path, stamp);
            bytes += attributes.size();
        } else {
            foreign.add(path);
        }
    }

    private static void write(Path path, TreeFile file, FileTime time) throws IOException {
        try (InputStream content = file.content().open()) {
            // Like Git, write a link's target as a plain file on Windows, where links need a privilege.
            if (file.kind() == TreeFile.Kind.LINK && OperatingSystem.CURRENT != OperatingSystem.WINDOWS) {
                Files.createSymbolicLink(path, Path.of(new String(content.readAllBytes(), StandardCharsets.UTF_8)));
                return;
            }
            Files.copy(content, path);
        }
        if (file.kind() == TreeFile.Kind.EXECUTABLE) {
            path.toFile().setExecutable(true, false);
        }
        Files.setLastModifiedTime(path, time);
    }

    private String stamp(Path path, BasicFileAttributes attributes) {
        String mode = attributes instanceof PosixFileAttributes posix
                ? PosixFilePermissions.toString(posix.permissions())
                : "";
        Instant time = attributes.lastModifiedTime().toInstant();
        return attributes.size() + " " + time.getEpochSecond() + "." + time.getNano() + " " + mode + " "
                + root.relativize(path);
    }

    private static BasicFileAttributes attributes(Path path) throws IOException {
        return Files.readAttributes(path, ATTRIBUTES, LinkOption.NOFOLLOW_LINKS);
    }

    private Path inside(String name) {
        try {
            Path path = root.resolve(name);
            if (!path.equals(path.normalize()) || !path.startsWith(root) || path.equals(root)) {
                throw new UserError("The revision has a file whose path leaves the repository: " + name);
            }
            return path;
        } catch (InvalidPathException e) {
            throw new UserError("The revision has a file whose name this system cannot write: " + name, e);
        }
    }
}

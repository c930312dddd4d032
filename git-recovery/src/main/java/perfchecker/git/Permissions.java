package perfchecker.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Optional;
import perfchecker.core.OperatingSystem;
import perfchecker.core.source.TreeFile;

/// The permission bits, of which Git keeps only one. Windows has none.
final class Permissions {
    static final boolean SUPPORTED = OperatingSystem.CURRENT != OperatingSystem.WINDOWS;
    static final int OWNER_ONLY = 0700;
    private static final int ALL = 07777;
    private static final int EXECUTE = 0111;
    private static final int OWNER_EXECUTE = 0100;
    private static final int READ = 0444;

    private Permissions() {}

    static BasicFileAttributes attributes(Path path) throws IOException {
        Class<? extends BasicFileAttributes> type = SUPPORTED ? PosixFileAttributes.class : BasicFileAttributes.class;
        return Files.readAttributes(path, type, LinkOption.NOFOLLOW_LINKS);
    }

    /// Empty for a folder, a pipe or a socket.
    static Optional<TreeFile.Kind> kindOf(BasicFileAttributes attributes) {
        if (!attributes.isRegularFile()) {
            return attributes.isSymbolicLink() ? Optional.of(TreeFile.Kind.LINK) : Optional.empty();
        }
        boolean executable = attributes instanceof PosixFileAttributes posix
                && posix.permissions().contains(PosixFilePermission.OWNER_EXECUTE);
        return Optional.of(executable ? TreeFile.Kind.EXECUTABLE : TreeFile.Kind.REGULAR);
    }

    static int of(Path path) throws IOException {
        return SUPPORTED ? ALL & (int) Files.getAttribute(path, "unix:mode", LinkOption.NOFOLLOW_LINKS) : 0;
    }

    /// A file system without permissions is asked for no change.
    static void set(Path path, int bits) throws IOException {
        if (SUPPORTED && of(path) != bits) {
            Files.setAttribute(path, "unix:mode", bits);
        }
    }

    /// The same bits if they fit the kind; else whoever may read may execute, or nobody.
    static int fitted(int bits, TreeFile.Kind kind) {
        boolean executable = kind == TreeFile.Kind.EXECUTABLE;
        if (executable == ((bits & OWNER_EXECUTE) != 0)) {
            return bits;
        }
        return executable ? bits | OWNER_EXECUTE | ((bits & READ) >> 2) : bits & ~EXECUTE;
    }
}

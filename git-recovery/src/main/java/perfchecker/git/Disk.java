package perfchecker.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.ObjectReader;
import org.eclipse.jgit.lib.Repository;
import org.jspecify.annotations.Nullable;
import perfchecker.core.FileProblems;
import perfchecker.core.Folders;
import perfchecker.core.source.TreeFile;

/// The raw files of a checkout. Nothing is converted, and no link is followed.
///
/// @param keepsModes false where executable bits cannot be relied on
record Disk(Path top, boolean keepsModes) {
    private static final int MOST_BYTES_AT_ONCE = 1 << 20;

    /// Which side of an edit a path holds.
    enum Holds {
        BEFORE,
        AFTER,
        NEITHER
    }

    static Disk of(Repository git, Path top) {
        return new Disk(top, Permissions.SUPPORTED && git.getConfig().getBoolean("core", "fileMode", true));
    }

    /// Null where there is no file or link, and behind a link, which leads to some other path's file.
    @Nullable
    FileState state(String path) {
        boolean reachable = TreePaths.foldersAbove(path).stream().allMatch(this::isFolder);
        return reachable ? stateOf(top.resolve(path)) : null;
    }

    boolean isFolder(String path) {
        return Folders.isFolder(top.resolve(path));
    }

    Holds holds(FileEdit edit) {
        FileState found = state(edit.path());
        if (Objects.equals(found, edit.after())) {
            return Holds.AFTER;
        }
        if (matches(found, edit.before())) {
            return Holds.BEFORE;
        }
        return matches(found, edit.after()) ? Holds.AFTER : Holds.NEITHER;
    }

    boolean matches(@Nullable FileState found, @Nullable FileState expected) {
        if (keepsModes || found == null || expected == null) {
            return Objects.equals(found, expected);
        }
        return found.blob().equals(expected.blob()) && found.isLink() == expected.isLink();
    }

    static @Nullable FileState stateOf(Path file) {
        try {
            BasicFileAttributes attributes = Permissions.attributes(file);
            Optional<TreeFile.Kind> kind = Permissions.kindOf(attributes);
            return kind.isEmpty() ? null : new FileState(hash(file, kind.get(), attributes.size()), kind.get());
        } catch (NoSuchFileException _) {
            return null;
        } catch (IOException e) {
            throw FileProblems.error("Cannot read " + file, e);
        }
    }

    static ObjectId hash(Path file, TreeFile.Kind kind, long size) throws IOException {
        if (kind == TreeFile.Kind.LINK || size <= MOST_BYTES_AT_ONCE) {
            return BlobIds.of(bytes(file, kind));
        }
        try (InputStream content = Files.newInputStream(file)) {
            return BlobIds.of(size, content);
        }
    }

    static byte[] bytes(Path file, TreeFile.Kind kind) throws IOException {
        return kind == TreeFile.Kind.LINK ? SymbolicLinks.target(file).getBytes(UTF_8) : Files.readAllBytes(file);
    }

    /// Makes a new file from the repository's objects.
    ///
    /// @param bits its permissions, as far as they fit its kind; null for the usual ones
    /// @param durable whether to wait until the bytes are on the device
    static void create(Path file, FileState state, @Nullable Integer bits, ObjectReader objects, boolean durable)
            throws IOException {
        ObjectLoader content = objects.open(state.blob(), Constants.OBJ_BLOB);
        if (state.isLink()) {
            SymbolicLinks.create(file, new String(content.getBytes(), UTF_8));
            return;
        }
        try (var channel = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            Permissions.set(file, Permissions.fitted(bits == null ? Permissions.of(file) : bits, state.kind()));
            content.copyTo(Channels.newOutputStream(channel));
            if (durable) {
                channel.force(true);
            }
        }
    }
}

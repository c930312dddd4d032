package perfchecker.git;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Optional;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.dircache.DirCacheIterator;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.treewalk.FileTreeIterator;
import org.jspecify.annotations.Nullable;
import perfchecker.core.OperatingSystem;
import perfchecker.core.Sha256;

/// The file or link that a [WorkTreeWalk] stands on.
final class WorkFile {
    private final Repository git;
    private final String path;
    private final FileTreeIterator onDisk;
    private final @Nullable DirCacheIterator indexed;

    private WorkFile(Repository git, String path, FileTreeIterator onDisk, @Nullable DirCacheIterator indexed) {
        this.git = git;
        this.path = path;
        this.onDisk = onDisk;
        this.indexed = indexed;
    }

    /// Passes over sockets and pipes, which would block a reader, and files that vanish, as an editor's do.
    static void visitIfStorable(
            Repository git,
            String path,
            FileTreeIterator onDisk,
            @Nullable DirCacheIterator indexed,
            WorkTreeWalk.Visitor visitor)
            throws IOException {
        var file = new WorkFile(git, path, onDisk, indexed);
        try {
            if (!Files.readAttributes(file.location(), BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS)
                    .isOther()) {
                visitor.file(file);
            }
        } catch (NoSuchFileException | FileNotFoundException e) {
            if (Files.exists(file.location(), LinkOption.NOFOLLOW_LINKS)) {
                throw e;
            }
        }
    }

    String path() {
        return path;
    }

    Optional<DirCacheEntry> indexEntry() {
        return Optional.ofNullable(indexed).map(DirCacheIterator::getDirCacheEntry);
    }

    /// The mode that `git add` would record.
    FileMode mode() {
        return onDisk.getIndexFileMode(indexed);
    }

    /// The content that `git add` would record, line ends included, but through no filter.
    InputStream open() throws IOException {
        return onDisk.openEntryStream();
    }

    /// The blob in the index, if the file still has its content. Reads the file only when stat data cannot tell.
    Optional<ObjectId> unchangedBlob() throws IOException {
        DirCacheEntry entry = indexEntry().orElse(null);
        if (entry == null || entry.isIntentToAdd() || WorkTreeWalk.isSubmodule(entry)) {
            return Optional.empty();
        }
        ObjectId blob = entry.getObjectId();
        return statDataMatch(entry) || hasContentOf(blob) ? Optional.of(blob) : Optional.empty();
    }

    /// Stricter than JGit's own test, which believes `--assume-unchanged` and misses an edit that keeps
    /// the size and the modification time, as `cp -p` and `rsync -t` can make.
    private boolean statDataMatch(DirCacheEntry entry) throws IOException {
        if (entry.isSmudged()
                || entry.getLength() != (int) onDisk.getEntryLength()
                || !entry.getLastModifiedInstant().equals(onDisk.getEntryLastModifiedInstant())) {
            return false;
        }
        if (OperatingSystem.CURRENT == OperatingSystem.WINDOWS) {
            return true;
        }
        var changed = (FileTime) Files.getAttribute(location(), "unix:ctime", LinkOption.NOFOLLOW_LINKS);
        return changed.toMillis() == entry.getCreationTime();
    }

    private boolean hasContentOf(ObjectId blob) throws IOException {
        long length = onDisk.getEntryContentLength();
        try (InputStream content = open()) {
            if (BlobIds.of(length, content).equals(blob)) {
                return true;
            }
        }
        Optional<LfsPointer> pointer =
                git.getObjectDatabase().has(blob) ? LfsPointer.in(git.open(blob)) : Optional.empty();
        return pointer.isPresent()
                && pointer.get().size() == onDisk.getEntryLength()
                && pointer.get().sha256().equals(Sha256.of(location()));
    }

    private Path location() {
        return onDisk.getEntryFile().toPath();
    }
}

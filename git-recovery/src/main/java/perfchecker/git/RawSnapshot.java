package perfchecker.git;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import perfchecker.core.FileProblems;
import perfchecker.core.source.TreeFile;

/// The listed files of a checkout with the ids of their bytes. Each is read: no time stamp is trusted.
final class RawSnapshot {
    final Map<String, FileState> files = new ConcurrentHashMap<>();
    private final FileListing listing;
    private final Map<String, FileState> stored;

    /// @param stored files whose content the repository is known to hold
    RawSnapshot(FileListing listing, Map<String, FileState> stored) {
        this.listing = listing;
        this.stored = stored;
        listing.files.entrySet().parallelStream().forEach(file -> hash(file.getKey(), file.getValue()));
    }

    /// Stores the content that the repository lacks, and returns the tree.
    ObjectId write(ObjectInserter inserter) throws IOException {
        for (String path : listing.files.keySet()) {
            FileState state = files.get(path);
            FileState known = stored.get(path);
            if (state != null && (known == null || !known.blob().equals(state.blob()))) {
                // The file may have changed since it was hashed, so the id of what is stored counts.
                ObjectId blob = insert(inserter, requireNonNull(listing.files.get(path)));
                files.put(path, new FileState(blob, state.kind()));
            }
        }
        return Trees.write(inserter, files);
    }

    private void hash(String path, FileListing.Found file) {
        try {
            files.put(path, new FileState(Disk.hash(file.location(), file.kind(), file.size()), kindOf(path, file)));
        } catch (NoSuchFileException _) {
            // It was deleted since it was listed.
        } catch (IOException e) {
            throw FileProblems.error("Cannot read " + file.location(), e);
        }
    }

    private TreeFile.Kind kindOf(String path, FileListing.Found file) {
        FileState known = stored.get(path);
        boolean bitIsUnknown = !Permissions.SUPPORTED && file.kind() == TreeFile.Kind.REGULAR;
        return bitIsUnknown && known != null && !known.isLink() ? known.kind() : file.kind();
    }

    private static ObjectId insert(ObjectInserter inserter, FileListing.Found file) throws IOException {
        if (file.kind() == TreeFile.Kind.LINK || file.size() <= Checkpoints.MOST_PATCH_BYTES) {
            return inserter.insert(Constants.OBJ_BLOB, Disk.bytes(file.location(), file.kind()));
        }
        try (InputStream content = Files.newInputStream(file.location())) {
            return inserter.insert(Constants.OBJ_BLOB, Files.size(file.location()), content);
        }
    }
}

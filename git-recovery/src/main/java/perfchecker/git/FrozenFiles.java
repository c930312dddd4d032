package perfchecker.git;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.util.FileUtils;
import org.jspecify.annotations.Nullable;
import perfchecker.core.source.TreeFile;

/// Copies of content that the repository does not hold: in memory while small, else in a temporary folder.
/// Equal content is kept once, so repeated snapshots cost only what changed.
final class FrozenFiles implements AutoCloseable {
    private static final int LARGEST_IN_MEMORY = 256 << 10;
    private static final long MEMORY_BUDGET = 32 << 20;

    private final Map<ObjectId, TreeFile.Content> copies = new HashMap<>();
    private long bytesInMemory;
    private @Nullable Path folder;

    /// The id is that of the copy, so the two agree even if the file is being written.
    synchronized TreeFile freeze(InputStream content, TreeFile.Kind kind) throws IOException {
        byte[] start = content.readNBytes(LARGEST_IN_MEMORY + 1);
        boolean fits = start.length <= LARGEST_IN_MEMORY && bytesInMemory + start.length <= MEMORY_BUDGET;
        return fits ? keepInMemory(start, kind) : spill(start, content, kind);
    }

    @Override
    public synchronized void close() {
        copies.clear();
        if (folder != null) {
            try {
                FileUtils.delete(folder.toFile(), FileUtils.RECURSIVE | FileUtils.SKIP_MISSING);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private TreeFile keepInMemory(byte[] bytes, TreeFile.Kind kind) throws IOException {
        ObjectId id = BlobIds.of(bytes.length, new ByteArrayInputStream(bytes));
        TreeFile.Content copy = copies.computeIfAbsent(id, _ -> {
            bytesInMemory += bytes.length;
            return () -> new ByteArrayInputStream(bytes);
        });
        return new TreeFile(id.name(), kind, copy);
    }

    private TreeFile spill(byte[] start, InputStream rest, TreeFile.Kind kind) throws IOException {
        if (folder == null) {
            folder = Files.createTempDirectory("perfchecker-snapshot-");
        }
        Path file = Files.createTempFile(folder, "file-", "");
        try (OutputStream out = Files.newOutputStream(file)) {
            out.write(start);
            rest.transferTo(out);
        }
        ObjectId id;
        try (InputStream written = Files.newInputStream(file)) {
            id = BlobIds.of(Files.size(file), written);
        }
        if (copies.containsKey(id)) {
            Files.delete(file);
        }
        return new TreeFile(id.name(), kind, copies.computeIfAbsent(id, _ -> () -> Files.newInputStream(file)));
    }
}

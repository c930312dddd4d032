package perfchecker.app.usecase;

import static java.nio.file.StandardWatchEventKinds.ENTRY_CREATE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_DELETE;
import static java.nio.file.StandardWatchEventKinds.ENTRY_MODIFY;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/// A folder with all below it, watched for changes that could matter to a measurement.
public final class WatchedTree implements AutoCloseable {
    /// Hidden files and folders, the scratch files of editors, and what Julia's coverage options write.
    private static final Pattern NO_SOURCE =
            Pattern.compile("\\..*|#.*#|4913|.*(~|___jb_\\w+___|\\.(sw[a-p]|crswap|tmp|bak|cov|mem))");

    private final Path root;
    private final WatchService service;

    private WatchedTree(Path root, WatchService service) {
        this.root = root;
        this.service = service;
    }

    public static WatchedTree open(Path root) throws IOException {
        var tree = new WatchedTree(root, root.getFileSystem().newWatchService());
        try {
            tree.enter(root);
            return tree;
        } catch (IOException e) {
            tree.close();
            throw e;
        }
    }

    /// Returns true as soon as a file changes, and false when none has within `patience`.
    public boolean awaitChange(Duration patience) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        for (long left = patience.toNanos(); left > 0; left = deadline - System.nanoTime()) {
            WatchKey key = service.poll(left, TimeUnit.NANOSECONDS);
            if (!Files.isDirectory(root)) {
                throw new IOException("the folder no longer exists.");
            }
            if (key != null && takeEvents(key)) {
                return true;
            }
        }
        return false;
    }

    private boolean takeEvents(WatchKey key) throws IOException {
        Path folder = (Path) key.watchable();
        boolean changed = false;
        for (WatchEvent<?> event : key.pollEvents()) {
            if (event.context() instanceof Path name) {
                changed |= matters(folder.resolve(name), event.kind());
            } else {
                // Events were lost, perhaps also that of a new folder.
                changed |= enter(folder);
            }
        }
        key.reset();
        return changed;
    }

    private boolean matters(Path path, WatchEvent.Kind<?> kind) throws IOException {
        if (isIgnored(path)) {
            return false;
        }
        // An empty new folder is no change: saving a first result creates `perf`.
        return !isFolder(path) || (kind.equals(ENTRY_CREATE) && enter(path));
    }

    /// Starts to watch a folder and those in it. Returns whether they hold a file.
    private boolean enter(Path folder) throws IOException {
        boolean holdsFile = false;
        try {
            folder.register(service, ENTRY_CREATE, ENTRY_MODIFY, ENTRY_DELETE);
            try (DirectoryStream<Path> children = Files.newDirectoryStream(folder)) {
                for (Path child : children) {
                    holdsFile |= matters(child, ENTRY_CREATE);
                }
            }
        } catch (NoSuchFileException | AccessDeniedException _) {
            // What is gone already or cannot be read cannot be measured either.
        }
        return holdsFile;
    }

    private boolean isIgnored(Path path) {
        return path.startsWith(root.resolve("perf", "results"))
                || NO_SOURCE.matcher(String.valueOf(path.getFileName())).matches();
    }

    private static boolean isFolder(Path path) {
        return Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS);
    }

    @Override
    public void close() throws IOException {
        service.close();
    }
}

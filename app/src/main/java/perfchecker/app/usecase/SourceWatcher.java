package perfchecker.app.usecase;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.source.PackageFolder;
import perfchecker.core.usecase.WatchSources;

/// Calls back after each burst of saves. The callback runs on the watching thread, so whatever is saved while it
/// runs leads to exactly one more call.
public final class SourceWatcher implements WatchSources {
    /// Long enough to span "save all" and a formatter that saves again.
    private static final Duration QUIET = Duration.ofMillis(300);
    /// A file that is written without pause must not put the callback off for ever.
    private static final Duration LONGEST_BURST = Duration.ofSeconds(5);

    @Override
    public void watch(Path root, Job job, Runnable onSave) {
        try (var tree = WatchedTree.open(PackageFolder.locate(root))) {
            job.announce("Watching for changes");
            while (!job.cancellation().isRequested()) {
                if (tree.awaitChange(QUIET)) {
                    awaitQuiet(tree, job);
                    if (!job.cancellation().isRequested()) {
                        onSave.run();
                    }
                }
            }
        } catch (IOException e) {
            throw new UserError("Cannot watch " + root + " for changes: " + e.getMessage(), e);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    private static void awaitQuiet(WatchedTree tree, Job job) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + LONGEST_BURST.toNanos();
        boolean changing = true;
        while (changing
                && System.nanoTime() - deadline < 0
                && !job.cancellation().isRequested()) {
            changing = tree.awaitChange(QUIET);
        }
    }
}

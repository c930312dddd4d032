package perfchecker.app.cli;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicBoolean;
import perfchecker.core.Job;
import perfchecker.core.UserError;

/// Judges again after each save, until cancelled.
final class WatchLoop {
    private WatchLoop() {}

    /// An error in the first round ends the command. In a later one it is printed, since the next save may fix it.
    static int run(Context context, Path root, Runnable judge) {
        var saved = new AtomicBoolean();
        Job watching = Job.unattended();
        // It starts first, so that a save during a round is not lost.
        CompletableFuture<Void> watcher = CompletableFuture.runAsync(
                () -> context.useCases().watch().watch(root, watching, () -> saved.set(true)),
                Thread.ofPlatform().name("watch").daemon()::start);
        try {
            judge.run();
            while (awaitSave(context, saved, watcher)) {
                judgeAgain(context, judge);
            }
            watcher.join();
            return ExitCode.CANCELLED;
        } catch (CompletionException e) {
            return context.output().reportFailure(e.getCause() == null ? e : e.getCause());
        } finally {
            watching.cancellation().request();
        }
    }

    /// False when the watcher has ended.
    private static boolean awaitSave(Context context, AtomicBoolean saved, CompletableFuture<Void> watcher) {
        context.cancellation().throwIfRequested();
        context.output().remark("\nWaiting for a file to be saved. Ctrl+C stops.\n\n");
        Waiting.until(() -> saved.get() || watcher.isDone(), context.cancellation());
        return saved.getAndSet(false);
    }

    private static void judgeAgain(Context context, Runnable judge) {
        try {
            judge.run();
        } catch (UserError e) {
            context.output().reportFailure(e);
        }
    }
}

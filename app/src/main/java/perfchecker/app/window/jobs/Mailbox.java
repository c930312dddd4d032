package perfchecker.app.window.jobs;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import perfchecker.core.Progress;

/// Gathers a job's progress and output from any thread, and hands them to the FX thread in batches.
final class Mailbox {
    static final int MOST_LINES = 1_000;
    private static final int LONGEST_LINE = 500;
    private static final long NANOS_BETWEEN_BATCHES = Duration.ofMillis(500).toNanos();
    private static final long NANOS_TO_GATHER = Duration.ofMillis(30).toNanos();

    private final Consumer<Batch> receiver;
    private final Deque<String> lines = new ArrayDeque<>();
    private @Nullable Progress progress;
    private boolean deliveryPlanned;
    private long lastDelivery = System.nanoTime() - NANOS_BETWEEN_BATCHES;

    /// The newest progress, and the newest lines, since the last batch.
    record Batch(@Nullable Progress progress, List<String> lines) {}

    Mailbox(Consumer<Batch> receiver) {
        this.receiver = receiver;
    }

    synchronized void post(Progress update) {
        progress = update;
        planDelivery();
    }

    synchronized void log(String line) {
        if (lines.size() == MOST_LINES) {
            lines.removeFirst();
        }
        lines.addLast(line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "…" : line);
        planDelivery();
    }

    /// Hands over what is waiting. Call it on the FX thread.
    void deliver() {
        receiver.accept(take());
    }

    private synchronized Batch take() {
        var batch = new Batch(progress, List.copyOf(lines));
        progress = null;
        lines.clear();
        deliveryPlanned = false;
        lastDelivery = System.nanoTime();
        return batch;
    }

    /// News after a quiet spell is drawn at once: it comes between two workers, and later the next would be timing.
    private void planDelivery() {
        if (!deliveryPlanned) {
            deliveryPlanned = true;
            long wait = Math.max(NANOS_TO_GATHER, lastDelivery + NANOS_BETWEEN_BATCHES - System.nanoTime());
            CompletableFuture.delayedExecutor(wait, TimeUnit.NANOSECONDS, Platform::runLater)
                    .execute(this::deliver);
        }
    }
}

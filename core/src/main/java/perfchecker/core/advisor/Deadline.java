package perfchecker.core.advisor;

import java.time.Duration;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import perfchecker.core.CancelledException;
import perfchecker.core.report.Phrases;

/// The time that one request may take in all, and the user's way to end it sooner.
public final class Deadline {
    private static final long POLL_MILLISECONDS = 20;

    private final long started = System.nanoTime();
    private final Duration limit;
    private final BooleanSupplier cancelled;

    public Deadline(Duration limit, BooleanSupplier cancelled) {
        this.limit = limit;
        this.cancelled = cancelled;
    }

    /// The same cancellation with another limit, counted from now.
    public Deadline ofStep(Duration stepLimit) {
        return new Deadline(stepLimit, cancelled);
    }

    public Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - started);
    }

    public void check() {
        if (cancelled.getAsBoolean()) {
            throw new CancelledException();
        }
        if (elapsed().compareTo(limit) > 0) {
            throw new ProviderFailure(
                    Ending.TIMEOUT,
                    "The provider did not answer within " + Phrases.duration(limit)
                            + ". Try again, or raise its timeout.");
        }
    }

    /// The result of work that is given up when the time is over. Its own failure is a `CompletionException`.
    public <T extends @Nullable Object> T await(Future<T> work) {
        try {
            while (true) {
                check();
                try {
                    return work.get(POLL_MILLISECONDS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException _) {
                    // Not yet.
                }
            }
        } catch (ExecutionException e) {
            throw new CompletionException(e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancelledException();
        } finally {
            work.cancel(true);
        }
    }
}

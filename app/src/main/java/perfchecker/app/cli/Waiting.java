package perfchecker.app.cli;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import perfchecker.core.Cancellation;

/// Waits for the user in a way that a cancel ends.
final class Waiting {
    private static final Duration POLL = Duration.ofMillis(50);

    private Waiting() {}

    static void until(BooleanSupplier condition, Cancellation cancellation) {
        cancellation.throwIfRequested();
        while (!condition.getAsBoolean()) {
            LockSupport.parkNanos(POLL.toNanos());
            cancellation.throwIfRequested();
        }
    }
}

package perfchecker.app.usecase.investigate;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import perfchecker.core.Cancellation;
import perfchecker.core.Job;
import perfchecker.core.Progress;

/// A job that is cancelled when its time is up, and when the user's is.
final class TimeBudget implements AutoCloseable {
    private static final long POLL_MILLIS = 25;

    private final long start = System.nanoTime();
    private final Duration limit;
    private final Job users;
    private final Job limited;
    private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();

    @SuppressWarnings("FutureReturnValueIgnored") // It ends with the clock.
    TimeBudget(Duration limit, Job users) {
        this.limit = limit;
        this.users = users;
        this.limited = new Job(new Cancellation(), _ -> {}, users.log(), users.downloadConsent());
        clock.scheduleWithFixedDelay(this::check, 0, POLL_MILLIS, TimeUnit.MILLISECONDS);
    }

    private void check() {
        if (isUp() || isCancelled()) {
            limited.cancellation().request();
        }
    }

    Job job() {
        return limited;
    }

    void report(String activity, double fraction) {
        users.progress().accept(new Progress.Measuring(activity, fraction, null, List.of()));
    }

    Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - start);
    }

    boolean isUp() {
        return elapsed().compareTo(limit) >= 0;
    }

    boolean isCancelled() {
        return users.cancellation().isRequested();
    }

    @Override
    public void close() {
        clock.close();
    }
}

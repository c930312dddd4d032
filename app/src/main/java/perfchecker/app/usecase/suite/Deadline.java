package perfchecker.app.usecase.suite;

import java.time.Duration;
import java.time.Instant;
import perfchecker.core.Cancellation;
import perfchecker.core.Job;

/// A job that is cancelled with its parent, or when its time is up.
final class Deadline implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(25);

    private final Job job;
    private final Thread watcher;

    Deadline(Job parent, Duration allowed) {
        job = new Job(new Cancellation(), parent.progress(), parent.log(), parent.downloadConsent());
        Instant end = Instant.now().plus(allowed);
        watcher = Thread.ofPlatform().daemon().name("deadline").start(() -> watch(parent, end));
    }

    private void watch(Job parent, Instant end) {
        try {
            while (!parent.cancellation().isRequested() && Instant.now().isBefore(end)) {
                Thread.sleep(POLL);
            }
            job.cancellation().request();
        } catch (InterruptedException _) {
            // The work ended in time.
        }
    }

    Job job() {
        return job;
    }

    @Override
    public void close() {
        watcher.interrupt();
    }
}

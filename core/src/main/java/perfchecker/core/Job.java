package perfchecker.core;

import java.util.function.Consumer;
import java.util.function.Predicate;

/// How long work talks to whoever started it. Callbacks may come from any thread.
///
/// @param log receives the output of child processes, a line at a time
/// @param downloadConsent is given a sentence that names a download, and blocks until it is allowed or refused
public record Job(
        Cancellation cancellation,
        Consumer<Progress> progress,
        Consumer<String> log,
        Predicate<String> downloadConsent) {

    /// A job that nobody watches and that may download nothing.
    public static Job unattended() {
        return new Job(new Cancellation(), _ -> {}, _ -> {}, _ -> false);
    }

    public Job withProgress(Consumer<Progress> listener) {
        return new Job(cancellation, listener, log, downloadConsent);
    }

    public void announce(String activity) {
        progress.accept(new Progress.Preparing(activity));
    }
}

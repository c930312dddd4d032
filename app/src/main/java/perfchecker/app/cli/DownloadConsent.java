package perfchecker.app.cli;

import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import perfchecker.core.Cancellation;

/// Decides on a download: allowed by option, asked in a terminal, else refused.
record DownloadConsent(boolean allowed, Output output, Cancellation cancellation) {
    boolean ask(String download) {
        output.remark(download);
        if (allowed) {
            return true;
        }
        Supplier<String> keyboard = output.terminal().keyboard();
        if (keyboard == null) {
            output.remark("Nothing is downloaded without --allow-downloads.");
            return false;
        }
        output.status().prompt("Download? [y/N] ");
        // Reading cannot be interrupted, so it happens on a thread that Ctrl+C can leave behind.
        CompletableFuture<String> answer =
                CompletableFuture.supplyAsync(keyboard, Thread.ofPlatform().daemon()::start);
        Waiting.until(answer::isDone, cancellation);
        return Set.of("y", "yes").contains(answer.join().strip().toLowerCase(Locale.ROOT));
    }
}

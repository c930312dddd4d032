package perfchecker.app.window.ui;

import java.io.UncheckedIOException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import perfchecker.core.CancelledException;
import perfchecker.core.FileProblems;
import perfchecker.core.UserError;

/// Runs work off the FX thread and brings its result back.
public final class Background implements AutoCloseable {
    private final ExecutorService threads = Executors.newThreadPerTaskExecutor(
            Thread.ofPlatform().name("window-work-", 1).factory());

    /// Call it on the FX thread, where one of the two callbacks then runs. After [#close] it does nothing.
    ///
    /// @param onProblem gets a message for the user; an empty one after a cancel
    public <T> void run(Supplier<T> work, Consumer<T> onResult, Consumer<String> onProblem) {
        Runnable task = () -> {
            try {
                T result = work.get();
                Platform.runLater(() -> onResult.accept(result));
            } catch (RuntimeException | Error e) {
                Platform.runLater(() -> onProblem.accept(describe(e)));
            }
        };
        try {
            threads.execute(task);
        } catch (RejectedExecutionException _) {
            // The last window has closed, so nobody waits for the result.
        }
    }

    public void perform(Runnable work, Runnable onDone, Consumer<String> onProblem) {
        Supplier<Boolean> finished = () -> {
            work.run();
            return true;
        };
        run(finished, _ -> onDone.run(), onProblem);
    }

    private static String describe(Throwable problem) {
        return switch (problem) {
            case CancelledException _ -> "";
            case CompletionException _ when problem.getCause() != null -> describe(problem.getCause());
            case UserError error -> String.valueOf(error.getMessage());
            case UncheckedIOException _ -> "A file cannot be read or written: " + FileProblems.describe(problem) + ".";
            default -> "An unexpected error stopped this: " + problem + ". Try again, and report it if it stays.";
        };
    }

    /// Waits for all work, so that a cancelled job can clean up before the program ends.
    @Override
    public void close() {
        threads.close();
    }
}

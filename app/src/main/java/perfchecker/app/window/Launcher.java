package perfchecker.app.window;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import perfchecker.app.window.state.WindowState;
import perfchecker.app.window.ui.Background;
import perfchecker.app.window.workspace.Services;
import perfchecker.core.UserError;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.usecase.UseCases;

/// Starts JavaFX, and stops it when the last window has closed and its job has cleaned up.
final class Launcher {
    private Launcher() {}

    static void run(Supplier<UseCases> useCases, @Nullable Path folder, @Nullable JudgeRequest comparison) {
        startToolkit();
        try (var background = new Background()) {
            var services = new Services(useCases.get(), background, new WindowState(UserFolders.current()));
            var lastClosed = new CompletableFuture<Boolean>();
            Platform.runLater(() -> {
                try {
                    new Windows(services, () -> lastClosed.complete(true)).start(folder, comparison);
                } catch (RuntimeException | Error e) {
                    lastClosed.completeExceptionally(e);
                }
            });
            lastClosed.join();
        } finally {
            Platform.exit();
        }
    }

    private static void startToolkit() {
        System.getProperties().putIfAbsent("prism.lcdtext", "false");
        Platform.setImplicitExit(false);
        try {
            Platform.startup(() -> {});
        } catch (RuntimeException e) {
            throw new UserError(
                    "The window cannot open: " + e.getMessage()
                            + ". It needs a display and, on Linux, GTK 3. `perfchecker judge` needs neither.",
                    e);
        }
    }
}

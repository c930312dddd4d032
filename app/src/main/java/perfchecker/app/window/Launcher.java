package perfchecker.app.window;

import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import perfchecker.app.window.state.WindowState;
import perfchecker.app.window.ui.Background;
import perfchecker.app.window.workspace.Opening;
import perfchecker.app.window.workspace.Services;
import perfchecker.core.UserError;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.usecase.UseCases;

/// Starts JavaFX, and stops it when the last window has closed and its job has cleaned up.
final class Launcher {
    private Launcher() {}

    static void run(
            Supplier<UseCases> useCases,
            RunningApp runningApp,
            RunningApp.Request first,
            @Nullable JudgeRequest comparison) {
        CompletableFuture<UseCases> wired = CompletableFuture.supplyAsync(useCases);
        Consumer<Windows> showFirst = prepare(wired, first, comparison);
        startToolkit();
        try (var background = new Background()) {
            var services = new Services(wired.join(), background, new WindowState(UserFolders.current()));
            var lastClosed = new CompletableFuture<Boolean>();
            Windows windows = CompletableFuture.supplyAsync(
                            () -> {
                                var opened = new Windows(services, () -> lastClosed.complete(true));
                                showFirst.accept(opened);
                                return opened;
                            },
                            Platform::runLater)
                    .join();
            Consumer<RunningApp.Request> show =
                    later -> Platform.runLater(() -> windows.start(later.folder(), later.place(), null));
            Thread server = Thread.ofPlatform().name("later-starts").daemon().start(() -> runningApp.serve(show));
            lastClosed.join();
            server.interrupt();
        } finally {
            Platform.exit();
        }
    }

    /// The folder is read while JavaFX starts.
    private static Consumer<Windows> prepare(
            CompletableFuture<UseCases> wired, RunningApp.Request first, @Nullable JudgeRequest comparison) {
        Path folder = first.folder();
        if (folder == null) {
            return windows -> windows.start(null, null, null);
        }
        var reading = wired.thenApplyAsync(useCases -> Opening.read(useCases, folder, first.place(), comparison));
        return windows -> windows.start(folder, reading);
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

package perfchecker.packaging;

import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import perfchecker.app.Wiring;
import perfchecker.app.window.Windows;
import perfchecker.app.window.state.WindowState;
import perfchecker.app.window.ui.Background;
import perfchecker.app.window.workspace.Place;
import perfchecker.app.window.workspace.Services;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.usecase.UseCases;

/// Shows the screens of the example package off screen, while the JVM records what to keep ready.
public final class WindowTraining {
    private static final Duration TIME_TO_DRAW = Duration.ofMillis(700);

    private WindowTraining() {}

    public static void main(String[] arguments) throws Exception {
        System.setProperty("glass.platform", "headless");
        System.setProperty("prism.order", "sw");
        TrainingRun.main(arguments);
        OwnClasses.load(_ -> true);
        UserFolders folders = UserFolders.under(Path.of(arguments[0]));
        UseCases useCases = Wiring.useCases(folders);
        Path example = useCases.demo().create().root();
        Platform.startup(() -> {});
        var services = new Services(useCases, new Background(), new WindowState(folders));
        Windows windows = CompletableFuture.supplyAsync(() -> new Windows(services, () -> {}), Platform::runLater)
                .join();
        draw(() -> windows.start(null, null, null));
        // The terminal would start Julia.
        for (Place place : EnumSet.complementOf(EnumSet.of(Place.TERMINAL))) {
            draw(() -> windows.start(example, place, null));
        }
        System.exit(0);
    }

    private static void draw(Runnable change) throws InterruptedException {
        CompletableFuture.runAsync(change, Platform::runLater).join();
        Thread.sleep(TIME_TO_DRAW);
    }
}

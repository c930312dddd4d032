package perfchecker.packaging;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;
import perfchecker.app.Wiring;
import perfchecker.app.window.Windows;
import perfchecker.app.window.state.WindowState;
import perfchecker.app.window.ui.Background;
import perfchecker.app.window.workspace.Place;
import perfchecker.app.window.workspace.Services;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.usecase.UseCases;

/// Compares the example package and shows its screens, off screen, while the JVM records what to keep ready.
public final class WindowTraining {
    private static final Duration TIME_TO_DRAW = Duration.ofMillis(700);
    private static final Duration TIME_TO_COMPARE = Duration.ofMinutes(5);

    private WindowTraining() {}

    public static void main(String[] arguments) throws Exception {
        System.setProperty("glass.platform", "headless");
        System.setProperty("prism.order", "sw");
        TrainingRun.main(arguments);
        OwnClasses.load(_ -> true);
        UserFolders folders = UserFolders.under(Path.of(arguments[0]));
        UseCases useCases = Wiring.useCases(folders);
        JudgeRequest demo = useCases.demo().create();
        // Without Julia, the wait for the comparison would be in vain.
        useCases.inspect().findJulia(null);
        Platform.startup(() -> {});
        var services = new Services(useCases, new Background(), new WindowState(folders));
        Windows windows = CompletableFuture.supplyAsync(() -> new Windows(services, () -> {}), Platform::runLater)
                .join();
        draw(() -> windows.start(null, null, null));
        draw(() -> windows.start(demo.root(), null, demo));
        Instant deadline = Instant.now().plus(TIME_TO_COMPARE);
        while (useCases.history().list(demo.root()).isEmpty() && Instant.now().isBefore(deadline)) {
            Thread.sleep(TIME_TO_DRAW);
        }
        for (Place place : Place.values()) {
            draw(() -> windows.start(demo.root(), place, null));
        }
        System.exit(0);
    }

    private static void draw(Runnable change) throws InterruptedException {
        CompletableFuture.runAsync(change, Platform::runLater).join();
        Thread.sleep(TIME_TO_DRAW);
    }
}

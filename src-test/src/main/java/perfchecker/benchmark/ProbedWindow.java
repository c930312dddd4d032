package perfchecker.benchmark;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.TabPane;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import perfchecker.app.Wiring;
import perfchecker.app.window.Windows;
import perfchecker.app.window.state.WindowState;
import perfchecker.app.window.ui.Background;
import perfchecker.app.window.workspace.Place;
import perfchecker.app.window.workspace.Services;
import perfchecker.core.UserError;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.settings.FolderSettings;
import perfchecker.core.settings.Settings;
import perfchecker.core.settings.SettingsFile;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.usecase.UseCases;

/// The real window in this process, driven and watched from another thread.
final class ProbedWindow {
    private static final Duration PATIENCE = Duration.ofMinutes(10);

    final UseCases useCases;

    private final UserFolders folders;
    private final Duration poll;
    private final Windows windows;
    private final AtomicLong longestStall = new AtomicLong();

    ProbedWindow(UserFolders folders, Duration poll) {
        this.folders = folders;
        this.poll = poll;
        Platform.startup(() -> {});
        useCases = Wiring.useCases(folders);
        var services = new Services(useCases, new Background(), new WindowState(folders));
        windows = CompletableFuture.supplyAsync(() -> new Windows(services, () -> {}), Platform::runLater)
                .join();
    }

    /// A folder that is trusted opens without the set-up.
    void trust(Path root) {
        var trusted = Map.of(root, new FolderSettings(true, MeasureOptions.DEFAULTS));
        new SettingsFile(folders).update(_ -> new Settings(null, Settings.DEFAULTS.cacheLimitBytes(), trusted));
    }

    void open(Path root, @Nullable Place place, @Nullable JudgeRequest comparison) {
        Platform.runLater(() -> windows.start(root, place, comparison));
    }

    void watchForStalls() {
        Thread.ofPlatform().daemon().start(() -> {
            while (true) {
                long asked = System.nanoTime();
                CompletableFuture.runAsync(() -> {}, Platform::runLater).join();
                longestStall.accumulateAndGet(System.nanoTime() - asked, Math::max);
                LockSupport.parkNanos(poll.toNanos());
            }
        });
    }

    /// In milliseconds, since the last call.
    long takeLongestStall() {
        return longestStall.getAndSet(0) / 1_000_000;
    }

    /// Waits for the button or tab with this text, or the button with this `#id`.
    void press(String text) {
        await(text, scene -> pressButton(scene, text) || selectTab(scene, text));
    }

    void await(String what, Predicate<Scene> onFxThread) {
        long start = System.nanoTime();
        while (!CompletableFuture.supplyAsync(() -> scene().filter(onFxThread).isPresent(), Platform::runLater)
                .join()) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new UserError("The window did not show " + what + ".");
            }
            LockSupport.parkNanos(poll.toNanos());
        }
    }

    static Stream<Node> shown(Scene scene, String selector) {
        return scene.getRoot().lookupAll(selector).stream()
                .filter(node -> Stream.iterate(node, one -> one != null, Node::getParent)
                        .allMatch(Node::isVisible));
    }

    private static Optional<Scene> scene() {
        return Window.getWindows().stream().findFirst().map(Window::getScene);
    }

    private static boolean pressButton(Scene scene, String text) {
        Optional<Node> found = shown(scene, ".button")
                .filter(node -> node instanceof Button button
                        && (text.equals(button.getText()) || text.equals("#" + node.getId())))
                .filter(node -> !node.isDisabled())
                .findFirst();
        found.ifPresent(button -> ((Button) button).fire());
        return found.isPresent();
    }

    private static boolean selectTab(Scene scene, String text) {
        var found = shown(scene, ".tab-pane")
                .flatMap(pane -> ((TabPane) pane).getTabs().stream())
                .filter(tab -> text.equals(tab.getText()))
                .findFirst();
        found.ifPresent(tab -> tab.getTabPane().getSelectionModel().select(tab));
        return found.isPresent();
    }
}

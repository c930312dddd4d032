package perfchecker.window;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.fxmisc.richtext.CodeArea;
import org.jspecify.annotations.Nullable;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;
import perfchecker.app.window.Windows;
import perfchecker.app.window.state.WindowState;
import perfchecker.app.window.ui.Background;
import perfchecker.app.window.workspace.Services;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.usecase.UseCases;

/// Opens the real windows on JavaFX's headless platform, and works them with pointer and keys.
public final class WindowDriver implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    static {
        System.getProperties().putIfAbsent("glass.platform", "headless");
        System.getProperties().putIfAbsent("prism.order", "sw");
        System.getProperties().putIfAbsent("testfx.robot", "glass");
    }

    public final FxRobot robot;
    private final Background background = new Background();
    private final AtomicBoolean lastClosed = new AtomicBoolean();
    private final Windows windows;

    public WindowDriver(UseCases useCases, UserFolders folders) throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        robot = new FxRobot();
        var services = new Services(useCases, background, new WindowState(folders));
        windows = onFx(() -> new Windows(services, () -> lastClosed.set(true)));
    }

    public void start(@Nullable Path folder, @Nullable JudgeRequest comparison) {
        robot.interact(() -> windows.start(folder, null, comparison));
    }

    /// Clicks the control that shows `text`, or that has the id after a `#`, once it can be clicked.
    public void click(String text) {
        await("an enabled “" + text + "”", PATIENCE, () -> find(text).isPresent());
        Node node = onFx(() -> {
            Node found = find(text).orElseThrow();
            found.getScene().getRoot().applyCss();
            found.getScene().getRoot().layout();
            return found;
        });
        robot.clickOn(node);
    }

    /// Drags what shows one text to the upper half of what shows another.
    public void dragAbove(String text, String target) {
        robot.drag(onFx(() -> find(text).orElseThrow()), MouseButton.PRIMARY)
                .moveTo(onFx(() -> find(target).orElseThrow()))
                .moveBy(0, -6)
                .drop();
    }

    /// Replaces the text of a field. Keys are sent only where a test is about them, since each takes 25 ms.
    public void fill(String id, String text) {
        await("the field " + id, PATIENCE, () -> find(id).isPresent());
        robot.interact(() -> ((TextInputControl) find(id).orElseThrow()).setText(text));
    }

    public void awaitEnabled(String text, Duration patience) {
        await("an enabled “" + text + "”", patience, () -> find(text).isPresent());
    }

    public void shortcut(KeyCode key) {
        robot.push(KeyCode.SHORTCUT, key);
    }

    public void awaitText(String part) {
        awaitText(part, PATIENCE);
    }

    public void awaitText(String part, Duration patience) {
        await("the text “" + part + "”", patience, () -> text().contains(part));
    }

    /// The condition is evaluated on the FX thread.
    public void await(String what, Callable<Boolean> condition) {
        await(what, PATIENCE, condition);
    }

    private void await(String what, Duration patience, Callable<Boolean> condition) {
        Instant deadline = Instant.now().plus(patience);
        while (!onFx(condition)) {
            if (Instant.now().isAfter(deadline)) {
                throw new AssertionError("Waited in vain for " + what + ". The windows show:\n" + shownText());
            }
            WaitForAsyncUtils.sleep(Math.max(25, patience.toSeconds()), TimeUnit.MILLISECONDS);
        }
    }

    /// All text that the open windows show, a line for each label, field and code view.
    public String shownText() {
        return onFx(WindowDriver::text);
    }

    public List<Stage> stages() {
        return onFx(() -> Window.getWindows().stream()
                .filter(Stage.class::isInstance)
                .map(Stage.class::cast)
                .toList());
    }

    public boolean lastWindowClosed() {
        return lastClosed.get();
    }

    public static <T> T onFx(Callable<T> work) {
        return WaitForAsyncUtils.waitForAsyncFx(PATIENCE.toMillis(), work);
    }

    private static String text() {
        return visibleNodes()
                .map(WindowDriver::textOf)
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining("\n"));
    }

    private static Optional<Node> find(String text) {
        return visibleNodes()
                .filter(node -> !node.isDisabled())
                .filter(node -> text.equals("#" + node.getId()) || text.equals(textOf(node)))
                .findFirst();
    }

    private static String textOf(Node node) {
        String text = switch (node) {
            case Labeled labeled -> labeled.getText();
            case TextInputControl input -> input.getText();
            case CodeArea code -> code.getText();
            default -> "";
        };
        return Objects.requireNonNullElse(text, "");
    }

    private static Stream<Node> visibleNodes() {
        return Window.getWindows().stream()
                .flatMap(window -> visibleUnder(window.getScene().getRoot()));
    }

    private static Stream<Node> visibleUnder(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        List<Node> children = node instanceof Parent parent ? parent.getChildrenUnmodifiable() : List.of();
        return Stream.concat(Stream.of(node), children.stream().flatMap(WindowDriver::visibleUnder));
    }

    /// Closes the windows, waits for their jobs, and fails if the FX thread threw meanwhile.
    @Override
    public void close() {
        stages().forEach(stage -> robot.interact(stage::close));
        background.close();
        try {
            WaitForAsyncUtils.checkException();
        } catch (Throwable thrown) {
            throw new AssertionError("The FX thread threw", thrown);
        }
    }
}

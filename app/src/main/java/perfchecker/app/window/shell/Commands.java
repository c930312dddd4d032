package perfchecker.app.window.shell;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.compare.RevisionPicker;
import perfchecker.app.window.state.ColorTheme;
import perfchecker.app.window.ui.Choice;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.SearchDialog;
import perfchecker.app.window.workspace.Comparisons;
import perfchecker.app.window.workspace.Place;
import perfchecker.app.window.workspace.Workspace;

/// All that the keyboard and the command palette can start.
final class Commands {
    static final KeyCombination PALETTE_KEY = shortcut(KeyCode.K);
    private static final List<KeyCode> DIGITS = List.of(
            KeyCode.DIGIT1,
            KeyCode.DIGIT2,
            KeyCode.DIGIT3,
            KeyCode.DIGIT4,
            KeyCode.DIGIT5,
            KeyCode.DIGIT6,
            KeyCode.DIGIT7,
            KeyCode.DIGIT8,
            KeyCode.DIGIT9,
            KeyCode.DIGIT0);

    private final Workspace workspace;
    private final Overlay overlay;
    private final RevisionPicker picker;
    private final Runnable toggleLog;
    private final Runnable openAnother;

    private record Command(Feather icon, String title, KeyCombination key, Runnable action) {
        Command(Feather icon, String title, Runnable action) {
            this(icon, title, KeyCombination.NO_MATCH, action);
        }

        Choice choice() {
            return new Choice(icon, title, "", key.equals(KeyCombination.NO_MATCH) ? "" : key.getDisplayText(), action);
        }
    }

    Commands(Workspace workspace, Overlay overlay, RevisionPicker picker, Runnable toggleLog, Runnable openAnother) {
        this.workspace = workspace;
        this.overlay = overlay;
        this.picker = picker;
        this.toggleLog = toggleLog;
        this.openAnother = openAnother;
    }

    void openPalette() {
        List<Choice> choices = available().stream().map(Command::choice).toList();
        new SearchDialog(overlay, "Commands", "Type a command", query -> Choice.matching(choices, query)).open();
    }

    void runShortcut(KeyEvent event) {
        if (!event.isShortcutDown() || overlay.isOpen() || workspace.place.get() == Place.WIZARD) {
            return;
        }
        // A terminal or a notebook has uses of its own for these keys. The digits still lead out of it.
        if (event.getTarget() instanceof Node target
                && target.getStyleClass().contains("own-shortcuts")
                && !event.getCode().isDigitKey()) {
            return;
        }
        var palette = new Command(Feather.SEARCH, "Commands", PALETTE_KEY, this::openPalette);
        Stream.concat(Stream.of(palette), available().stream())
                .filter(command -> command.key().match(event))
                .findFirst()
                .ifPresent(command -> {
                    event.consume();
                    command.action().run();
                });
    }

    private List<Command> available() {
        return Stream.of(measuring(), navigation(), general())
                .flatMap(List::stream)
                .toList();
    }

    private List<Command> measuring() {
        Comparisons comparisons = workspace.comparisons;
        BooleanProperty watching = comparisons.watcher.enabled;
        var watch = new Command(
                Feather.EYE,
                watching.get() ? "Stop watching for saves" : "Watch for saves",
                () -> watching.set(!watching.get()));
        if (workspace.jobs.running.get()) {
            return List.of(
                    new Command(Feather.X, "Cancel the job", shortcut(KeyCode.PERIOD), workspace.jobs::cancel), watch);
        }
        return List.of(
                new Command(Feather.GIT_PULL_REQUEST, "Compare with…", shortcut(KeyCode.ENTER), picker::compare),
                new Command(Feather.REPEAT, "Repeat the last comparison", shortcut(KeyCode.R), comparisons::repeatLast),
                watch,
                new Command(Feather.TOOL, "Set up this package…", () -> workspace.place.set(Place.WIZARD)));
    }

    private List<Command> navigation() {
        return IntStream.range(0, Destination.ALL.size())
                .mapToObj(index -> {
                    Destination to = Destination.ALL.get(index);
                    Runnable go = () -> workspace.place.set(to.place());
                    KeyCode key = index < DIGITS.size() ? DIGITS.get(index) : KeyCode.COMMA;
                    return new Command(to.icon(), "Go to " + to.title(), shortcut(key), go);
                })
                .toList();
    }

    private List<Command> general() {
        ObjectProperty<ColorTheme> theme = workspace.services.state().theme;
        return List.of(
                new Command(Feather.TERMINAL, "Show or hide the worker log", shortcut(KeyCode.J), toggleLog),
                new Command(Feather.SUN, "Use the light theme", () -> theme.set(ColorTheme.LIGHT)),
                new Command(Feather.MOON, "Use the dark theme", () -> theme.set(ColorTheme.DARK)),
                new Command(Feather.FOLDER, "Open another package…", shortcut(KeyCode.O), openAnother),
                new Command(Feather.X_SQUARE, "Close this window", shortcut(KeyCode.W), this::requestClose));
    }

    private void requestClose() {
        Window window = overlay.getScene().getWindow();
        window.fireEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSE_REQUEST));
    }

    private static KeyCombination shortcut(KeyCode key) {
        return new KeyCodeCombination(key, KeyCombination.SHORTCUT_DOWN);
    }
}

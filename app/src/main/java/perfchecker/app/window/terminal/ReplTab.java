package perfchecker.app.window.terminal;

import atlantafx.base.theme.Styles;
import com.techsenger.jeditermfx.ui.JediTermFxWidget;
import javafx.application.Platform;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Tab;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.util.Subscription;
import perfchecker.app.window.ui.Background;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.Tone;
import perfchecker.app.window.ui.Ui;
import perfchecker.core.usecase.Terminals;

/// One REPL on its terminal. The text stays after Julia has ended.
final class ReplTab extends Tab {
    private final Terminals.Repl repl;
    private final Background background;
    private final JediTermFxWidget widget;
    private final Subscription theming;
    private final StringProperty ending = new SimpleStringProperty("");

    ReplTab(
            String title,
            Terminals.Repl repl,
            Background background,
            ObservableValue<Boolean> dark,
            Runnable startAgain) {
        super(title);
        this.repl = repl;
        this.background = background;
        var style = new TerminalStyle();
        widget = new JediTermFxWidget(80, 24, style);
        theming = dark.subscribe(isDark -> {
            style.setDark(isDark);
            widget.getTerminalPanel().repaint();
        });
        Node canvas = Ui.styled(widget.getTerminalPanel().getCanvas(), "own-shortcuts");
        canvas.setAccessibleText("Julia REPL, " + title + ". Ctrl and a digit leads to another screen.");
        canvas.setUserData(widget.getTerminalTextBuffer());

        var pane = new BorderPane(Ui.styled(new StackPane(widget.getPane()), "terminal"));
        pane.setBottom(Banner.whileAny(Tone.NEUTRAL, ending, Ui.button("Start again", startAgain, Styles.SMALL)));
        // The widget would send a NUL byte for a key that means nothing by itself, such as Shift.
        pane.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getTarget().equals(canvas)
                    && event.getText().isEmpty()
                    && widget.getTerminal().getCodeForKey(event.getCode().getCode(), 0) == null) {
                event.consume();
            }
        });
        setContent(pane);
        setOnClosed(_ -> close());
        widget.setTtyConnector(new ReplConnector(repl, () -> Platform.runLater(this::showEnding)));
        widget.start();
    }

    private void showEnding() {
        background.run(repl::awaitExit, code -> ending.set("Julia has ended with code " + code + "."), ending::set);
    }

    void focus() {
        widget.getTerminalPanel().getCanvas().requestFocus();
    }

    void close() {
        theming.unsubscribe();
        widget.close();
        background.perform(repl::close, () -> {}, _ -> {});
    }
}

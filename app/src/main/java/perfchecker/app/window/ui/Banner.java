package perfchecker.app.window.ui;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/// A message in a tinted box.
public final class Banner extends HBox {
    private static final double TALLEST_TEXT = 132;

    public Banner(Tone tone, String message, Node... actions) {
        super(Space.S, tone.icon(), Ui.growing(text(message)));
        getChildren().addAll(actions);
        getStyleClass().addAll("banner", tone.styleClass());
        setMinHeight(USE_PREF_SIZE);
    }

    /// Shows a problem while there is one. Empty text means none.
    public static Node forProblem(ObservableValue<String> problem, Node... actions) {
        return whileAny(Tone.BAD, problem, actions);
    }

    public static Node whileAny(Tone tone, ObservableValue<String> text, Node... actions) {
        var holder = new VBox();
        text.subscribe(message -> holder.getChildren().setAll(new Banner(tone, message, actions)));
        return Ui.shownWhen(text.map(message -> !message.isEmpty()), holder);
    }

    /// A long message, such as Julia's own error text, scrolls instead of pushing the screen away.
    private static Region text(String message) {
        Label label = Ui.paragraph(message);
        if (message.lines().count() <= 5 && message.length() <= 500) {
            return new VBox(label);
        }
        ScrollPane pane = Ui.scrolling(label);
        pane.setPrefHeight(TALLEST_TEXT);
        return pane;
    }
}

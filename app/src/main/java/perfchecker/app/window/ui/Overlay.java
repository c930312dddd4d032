package perfchecker.app.window.ui;

import java.util.ArrayDeque;
import java.util.Deque;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/// A window's root: its content, and dialogs above it. Only the top layer takes input.
public final class Overlay extends StackPane {
    private final Deque<Layer> layers = new ArrayDeque<>();

    private record Layer(
            Node scrim, Runnable onDismiss, @Nullable Node focusBefore) {}

    public Overlay() {
        getChildren().add(new Region());
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && isOpen()) {
                dismiss();
                event.consume();
            }
        });
    }

    public void setContent(Node content) {
        getChildren().set(0, content);
        enableTopOnly();
    }

    public boolean isOpen() {
        return !layers.isEmpty();
    }

    /// Shows a dialog. `onDismiss` runs when the dialog is left by Escape or a click beside it
    public void open(Region dialog, Node focus, Runnable onDismiss) {
        dialog.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        StackPane scrim = Ui.styled(new StackPane(Ui.styled(dialog, "dialog")), "scrim");
        scrim.setOnMousePressed(event -> {
            if (scrim.equals(event.getTarget())) {
                dismiss();
            }
        });
        layers.push(new Layer(scrim, onDismiss, getScene().getFocusOwner()));
        getChildren().add(scrim);
        enableTopOnly();
        focus.requestFocus();
    }

    /// Closes a dialog, wherever it lies, if it is still open.
    public void close(Node dialog) {
        layers.stream()
                .filter(layer -> layer.scrim().equals(dialog.getParent()))
                .findFirst()
                .ifPresent(this::remove);
    }

    /// Leaves the top dialog, as Escape does.
    public void dismiss() {
        Layer top = layers.getFirst();
        remove(top);
        top.onDismiss().run();
    }

    private void remove(Layer layer) {
        layers.remove(layer);
        getChildren().remove(layer.scrim());
        enableTopOnly();
        if (layer.focusBefore() != null) {
            layer.focusBefore().requestFocus();
        }
    }

    private void enableTopOnly() {
        getChildren()
                .forEach(child -> child.setDisable(!child.equals(getChildren().getLast())));
    }
}

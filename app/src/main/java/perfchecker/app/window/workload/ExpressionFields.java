package perfchecker.app.window.workload;

import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.TraversalDirection;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import perfchecker.app.window.ui.Ui;

/// The two fields of an [ExpressionForm].
public final class ExpressionFields {
    private ExpressionFields() {}

    public static Node of(ExpressionForm form, String packageName) {
        return Ui.halves(
                Ui.field("Setup, not timed", editor("setup", form.setup, "x = rand(1000)")),
                Ui.field("Call to time", editor("call", form.code, packageName + ".f(x)")));
    }

    /// A text area, since a text field would join pasted lines into one. Tab leaves it, as it leaves a field.
    private static TextArea editor(String id, StringProperty text, String prompt) {
        TextArea area = Ui.styled(new TextArea(), "mono");
        area.setId(id);
        area.setPromptText(prompt);
        area.setPrefRowCount(2);
        area.setWrapText(true);
        area.textProperty().bindBidirectional(text);
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.TAB) {
                area.requestFocusTraversal(event.isShiftDown() ? TraversalDirection.PREVIOUS : TraversalDirection.NEXT);
                event.consume();
            }
        });
        return area;
    }
}

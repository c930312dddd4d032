package perfchecker.app.window.advisor;

import javafx.beans.property.StringProperty;
import javafx.scene.TraversalDirection;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import perfchecker.app.window.ui.Ui;

/// Text areas that the keyboard can leave again.
final class TextAreas {
    private TextAreas() {}

    static TextArea editable(String id, StringProperty text, String name) {
        TextArea area = create(name);
        area.setId(id);
        area.textProperty().bindBidirectional(text);
        return area;
    }

    static TextArea readOnly(String name) {
        TextArea area = Ui.styled(create(name), "mono");
        area.setEditable(false);
        return area;
    }

    private static TextArea create(String name) {
        var area = new TextArea();
        area.setWrapText(true);
        area.setAccessibleText(name);
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.TAB && !event.isShiftDown() && !event.isControlDown()) {
                area.requestFocusTraversal(TraversalDirection.NEXT);
                event.consume();
            }
        });
        return area;
    }
}

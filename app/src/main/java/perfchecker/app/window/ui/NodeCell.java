package perfchecker.app.window.ui;

import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.ListCell;

/// A list cell that shows a node made from its item, never wider than the list.
public final class NodeCell<T> extends ListCell<T> {
    private final Function<T, Node> render;
    private final Function<T, String> spoken;

    public NodeCell(Function<T, Node> render, Function<T, String> spoken, Consumer<T> onClick) {
        this.render = render;
        this.spoken = spoken;
        setPrefWidth(0);
        setOnMouseClicked(_ -> {
            if (!isEmpty()) {
                onClick.accept(getItem());
            }
        });
    }

    @Override
    protected void updateItem(T item, boolean empty) {
        super.updateItem(item, empty);
        setGraphic(empty ? null : render.apply(item));
        setAccessibleText(empty ? null : spoken.apply(item));
    }
}

package perfchecker.app.window.profiles;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.FXCollections;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import perfchecker.app.window.ui.Ui;
import perfchecker.core.profile.Frame;

/// A sortable table of a profile's rows, which tells the frame of the selected one.
final class CostTable<T> extends TableView<T> {
    private static final double NUMBER_WIDTH = 124;
    private static final double PLACE_WIDTH = 210;

    CostTable(String name, List<T> rows, Function<T, Frame> frame, Consumer<Frame> onSelect) {
        super(FXCollections.observableArrayList(rows));
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        setAccessibleText(name);
        setPlaceholder(Ui.muted("None"));
        getStyleClass().add("plain-table");
        getSelectionModel()
                .selectedItemProperty()
                .subscribe((_, row) -> Optional.ofNullable(row).map(frame).ifPresent(onSelect));
    }

    CostTable<T> text(String title, double width, Function<T, String> text) {
        column(title, width, text, Comparator.comparing(text));
        return this;
    }

    /// A path, whose end says most.
    CostTable<T> place(String title, Function<T, String> text) {
        column(title, PLACE_WIDTH, text, Comparator.comparing(text))
                .getStyleClass()
                .add("place");
        return this;
    }

    CostTable<T> number(String title, ToDoubleFunction<T> value, DoubleFunction<String> format) {
        TableColumn<T, T> column = column(
                title,
                NUMBER_WIDTH,
                row -> format.apply(value.applyAsDouble(row)),
                Comparator.comparingDouble(value).reversed());
        column.getStyleClass().add("number");
        return this;
    }

    private TableColumn<T, T> column(String title, double width, Function<T, String> text, Comparator<T> order) {
        var column = new TableColumn<T, T>(title);
        column.setPrefWidth(width);
        column.setComparator(order);
        column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(row.getValue()));
        column.setCellFactory(_ -> new TableCell<>() {
            @Override
            protected void updateItem(T row, boolean empty) {
                super.updateItem(row, empty);
                setText(empty ? null : text.apply(row));
            }
        });
        getColumns().add(column);
        return column;
    }
}

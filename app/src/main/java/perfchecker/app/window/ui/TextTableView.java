package perfchecker.app.window.ui;

import java.util.List;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.collections.FXCollections;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import perfchecker.core.report.Phrases;
import perfchecker.core.report.Table;

/// Shows a table of text. Pointing at a cell gives all of it.
public final class TextTableView extends TableView<List<String>> {
    private static final int ROWS_MEASURED = 200;
    private static final double CHARACTER_WIDTH = 7.5;
    private static final int LONGEST_FITTED = 60;

    public TextTableView(Table table, String name, String whenEmpty) {
        super(FXCollections.observableArrayList(table.rows()));
        for (int index = 0; index < table.headings().size(); index++) {
            getColumns().add(column(table, index));
        }
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        setPlaceholder(Ui.muted(whenEmpty));
        setAccessibleText(name);
        getStyleClass().add("plain-table");
    }

    private static TableColumn<List<String>, String> column(Table table, int index) {
        Table.Heading heading = table.headings().get(index);
        var column = new TableColumn<List<String>, String>(heading.title());
        column.setCellValueFactory(
                row -> new ReadOnlyStringWrapper(row.getValue().get(index)));
        column.setCellFactory(_ -> new TableCell<>() {
            @Override
            protected void updateItem(String text, boolean empty) {
                super.updateItem(text, empty);
                setText(empty ? null : Phrases.oneLine(text));
                setTooltip(empty || text.length() < 20 ? null : new Tooltip(text));
            }
        });
        int longest = table.rows().stream()
                .limit(ROWS_MEASURED)
                .mapToInt(row -> row.get(index).length())
                .max()
                .orElse(0);
        column.setPrefWidth(
                CHARACTER_WIDTH * (3 + Math.max(heading.title().length(), Math.min(longest, LONGEST_FITTED))));
        column.setSortable(!heading.numeric());
        if (heading.numeric()) {
            column.setMinWidth(column.getPrefWidth());
            column.getStyleClass().add("number");
        }
        return column;
    }
}

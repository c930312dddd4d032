package perfchecker.app.window.tests;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Labeled;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeTableCell;
import javafx.scene.control.TreeTableColumn;
import javafx.scene.control.TreeTableRow;
import javafx.scene.control.TreeTableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import perfchecker.app.window.ui.Ui;
import perfchecker.core.items.ItemResult;
import perfchecker.core.items.ItemSample;
import perfchecker.core.items.TestItem;
import perfchecker.core.report.Phrases;
import perfchecker.core.report.Units;

/// The shown items under their files. Enter runs the selected rows, and a double click opens an item in the editor.
final class ItemTree extends TreeTableView<ItemTree.Row> {
    private final TestsViewModel model;
    private final Set<String> collapsedFiles = new HashSet<>();

    /// The items of the selected rows, in the order of the listing.
    final ObjectProperty<List<TestItem>> chosen = new SimpleObjectProperty<>(List.of());

    /// A file with its shown items, or one item.
    record Row(String title, List<TestItem> items, boolean isFile) {
        String key() {
            return isFile ? title : items.getFirst().id();
        }

        Optional<TestItem> item() {
            return isFile ? Optional.empty() : Optional.of(items.getFirst());
        }
    }

    ItemTree(TestsViewModel model) {
        super(new TreeItem<>());
        this.model = model;
        setId("test-items");
        setAccessibleText("Test items by file");
        setShowRoot(false);
        getRoot().setExpanded(true);
        getStyleClass().addAll("plain-table", "suite-tree");
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        setPlaceholder(Ui.muted("No item fits the search and the tags."));
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        getColumns()
                .addAll(List.of(
                        column("Item", 250, (cell, row) -> cell.setText(row.title())),
                        column("Result", 230, this::paintStatus),
                        costColumn("Time", ItemSample.Cost::seconds),
                        costColumn("Compiling", ItemSample.Cost::compileSeconds),
                        column("Tags", 100, ItemTree::paintTags)));
        setRowFactory(_ -> openingRow());
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                model.run(chosen.get());
                event.consume();
            }
        });
        getSelectionModel().getSelectedIndices().subscribe(this::updateChosen);
        model.shown.subscribe(this::fill);
        model.statusChanges.subscribe(this::refresh);
    }

    private TreeTableRow<Row> openingRow() {
        var row = new TreeTableRow<Row>();
        row.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2 && !row.isEmpty()) {
                row.getItem().item().ifPresent(model::openInEditor);
            }
        });
        return row;
    }

    private List<Row> selectedRows() {
        return getSelectionModel().getSelectedItems().stream()
                .filter(Objects::nonNull)
                .map(TreeItem::getValue)
                .filter(Objects::nonNull)
                .toList();
    }

    private void updateChosen() {
        Set<String> ids = selectedRows().stream()
                .flatMap(row -> row.items().stream())
                .map(TestItem::id)
                .collect(Collectors.toSet());
        chosen.set(model.shown.get().stream()
                .filter(item -> ids.contains(item.id()))
                .toList());
    }

    private void fill(List<TestItem> items) {
        Set<String> selected = selectedRows().stream().map(Row::key).collect(Collectors.toSet());
        Map<String, List<TestItem>> byFile =
                items.stream().collect(Collectors.groupingBy(TestItem::file, LinkedHashMap::new, Collectors.toList()));
        getSelectionModel().clearSelection();
        getRoot()
                .getChildren()
                .setAll(byFile.entrySet().stream()
                        .map(file -> fileNode(file.getKey(), file.getValue()))
                        .toList());
        int[] rows = IntStream.range(0, selected.isEmpty() ? 0 : getExpandedItemCount())
                .filter(index -> selected.contains(getTreeItem(index).getValue().key()))
                .toArray();
        if (rows.length > 0) {
            getSelectionModel().selectIndices(rows[0], rows);
        }
    }

    private TreeItem<Row> fileNode(String file, List<TestItem> items) {
        var node = new TreeItem<>(new Row(file, items, true));
        items.forEach(item ->
                node.getChildren().add(new TreeItem<>(new Row(Phrases.oneLine(item.name()), List.of(item), false))));
        node.setExpanded(!collapsedFiles.contains(file));
        node.expandedProperty().subscribe((_, expanded) -> {
            if (expanded) {
                collapsedFiles.remove(file);
            } else {
                collapsedFiles.add(file);
            }
        });
        return node;
    }

    private void paintStatus(Labeled cell, Row row) {
        ItemStatus status = row.item().map(model::statusOf).orElseGet(() -> model.statusOf(row.items()));
        cell.setText(status.text());
        cell.setGraphic(status.tone().icon());
    }

    private static void paintTags(Labeled cell, Row row) {
        cell.setText(row.item().map(item -> String.join(", ", item.tags())).orElse(""));
    }

    private TreeTableColumn<Row, Row> costColumn(String title, Function<ItemSample.Cost, Double> seconds) {
        TreeTableColumn<Row, Row> column = column(
                title,
                90,
                (cell, row) -> cell.setText(row.item()
                        .flatMap(model::resultOf)
                        .flatMap(ItemResult::typicalCost)
                        .map(cost -> Units.time(seconds.apply(cost) * 1e9))
                        .orElse("")));
        column.getStyleClass().add("number");
        return column;
    }

    private static TreeTableColumn<Row, Row> column(String title, double width, BiConsumer<Labeled, Row> painter) {
        var column = new TreeTableColumn<Row, Row>(title);
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(
                row -> new ReadOnlyObjectWrapper<>(row.getValue().getValue()));
        column.setCellFactory(_ -> new TreeTableCell<>() {
            @Override
            protected void updateItem(Row row, boolean empty) {
                super.updateItem(row, empty);
                setText(null);
                setGraphic(null);
                if (!empty && row != null) {
                    painter.accept(this, row);
                }
            }
        });
        return column;
    }
}

package perfchecker.app.window.suite;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeTableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import perfchecker.app.window.ui.Ui;
import perfchecker.core.suite.PlannedRun;
import perfchecker.core.suite.RunFilter;

/// The runs of the draft, as package, feature, check and target, or as one list in the order of execution.
final class SuiteTree extends TreeTableView<RunNode> {
    private static final int MOST_RUNS_OPEN_AT_FIRST = 200;

    final ObjectProperty<RunFilter> filter = new SimpleObjectProperty<>(new RunFilter("", "", ""));
    final BooleanProperty flat = new SimpleBooleanProperty();

    private final SuiteViewModel model;
    private final Map<String, Boolean> expanded = new HashMap<>();
    private List<PlannedRun> shownOrder = List.of();

    SuiteTree(SuiteViewModel model, Consumer<PlannedRun> openWorkload) {
        this.model = model;
        var columns = new SuiteColumns(model, node -> toggle(List.of(node)));
        getColumns().setAll(columns.all());
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        setShowRoot(false);
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        setRowFactory(_ -> new DraggableRow(this));
        setPlaceholder(Ui.muted("No run matches. Try fewer words, a wider range or another profile."));
        getStyleClass().addAll("plain-table", "suite-tree");
        setId("suite-tree");
        setAccessibleText("Runs of the suite");
        setAccessibleHelp("Space ticks, Alt with the arrow keys moves, and Enter opens the workload");
        addEventFilter(KeyEvent.KEY_PRESSED, event -> steer(event, openWorkload));
        model.edits.draft.subscribe(draft -> draft.ifPresent(this::show));
        filter.subscribe(this::rebuild);
        flat.subscribe(this::rebuild);
    }

    private void show(Draft draft) {
        if (!draft.arrangement().order().equals(shownOrder)) {
            shownOrder = draft.arrangement().order();
            rebuild();
        }
    }

    private void rebuild() {
        Set<String> highlighted = highlighted().stream().map(RunNode::key).collect(Collectors.toSet());
        RunNode root = RunNode.root(filter.get().apply(shownOrder));
        var top = new TreeItem<>(root);
        boolean small = root.runs().size() <= MOST_RUNS_OPEN_AT_FIRST;
        top.getChildren()
                .setAll((flat.get() ? root.flattened() : root.children())
                        .stream().map(node -> item(node, small)).toList());
        top.setExpanded(true);
        top.addEventHandler(
                TreeItem.<RunNode>branchExpandedEvent(),
                event -> expanded.put(event.getTreeItem().getValue().key(), true));
        top.addEventHandler(
                TreeItem.<RunNode>branchCollapsedEvent(),
                event -> expanded.put(event.getTreeItem().getValue().key(), false));
        getSelectionModel().clearSelection();
        setRoot(top);
        List<TreeItem<RunNode>> rows =
                highlighted.isEmpty() ? List.of() : rowsBelow(top).toList();
        int[] indexes = IntStream.range(0, rows.size())
                .filter(row -> highlighted.contains(rows.get(row).getValue().key()))
                .toArray();
        if (indexes.length > 0) {
            getSelectionModel().selectIndices(indexes[0], indexes);
        }
    }

    private TreeItem<RunNode> item(RunNode node, boolean small) {
        var item = new TreeItem<>(node);
        item.getChildren()
                .setAll(node.children().stream()
                        .map(child -> item(child, small))
                        .toList());
        item.setExpanded(expanded.getOrDefault(node.key(), small || node.level() == RunNode.Level.PACKAGE));
        return item;
    }

    private static Stream<TreeItem<RunNode>> rowsBelow(TreeItem<RunNode> parent) {
        return parent.isExpanded()
                ? parent.getChildren().stream().flatMap(child -> Stream.concat(Stream.of(child), rowsBelow(child)))
                : Stream.empty();
    }

    private List<TreeItem<RunNode>> highlightedItems() {
        return getSelectionModel().getSelectedItems().stream()
                .filter(Objects::nonNull)
                .toList();
    }

    List<RunNode> highlighted() {
        return highlightedItems().stream().map(TreeItem::getValue).toList();
    }

    /// The runs of the highlighted rows, or else all that pass the filter, in the order of execution.
    List<PlannedRun> runsInFocus() {
        Set<String> ids =
                RunNode.runsOf(highlighted()).stream().map(PlannedRun::id).collect(Collectors.toSet());
        return getRoot().getValue().runs().stream()
                .filter(run -> ids.isEmpty() || ids.contains(run.id()))
                .toList();
    }

    private void toggle(List<RunNode> nodes) {
        List<PlannedRun> runs = RunNode.runsOf(nodes);
        model.edits.arrange(now -> now.selecting(runs, !runs.stream().allMatch(now::isSelected)));
    }

    /// Rows move among their siblings only, since a run cannot change its feature.
    boolean canMoveTo(@Nullable TreeItem<RunNode> target) {
        List<TreeItem<RunNode>> moved = highlightedItems();
        return target != null
                && !moved.isEmpty()
                && moved.stream()
                        .allMatch(item ->
                                !item.equals(target) && target.getParent().equals(item.getParent()));
    }

    void moveTo(TreeItem<RunNode> target, boolean after) {
        List<PlannedRun> runs = RunNode.runsOf(highlighted());
        model.edits.arrange(now -> now.moving(runs, target.getValue().runs(), after));
    }

    private void step(boolean down) {
        Comparator<TreeItem<RunNode>> byRow = Comparator.comparingInt(this::getRow);
        highlightedItems().stream()
                .max(down ? byRow : byRow.reversed())
                .map(edge -> down ? edge.nextSibling() : edge.previousSibling())
                .filter(this::canMoveTo)
                .ifPresent(target -> moveTo(target, down));
    }

    private void steer(KeyEvent event, Consumer<PlannedRun> openWorkload) {
        if (event.isAltDown() && (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN)) {
            step(event.getCode() == KeyCode.DOWN);
        } else if (event.getCode() == KeyCode.SPACE) {
            toggle(highlighted());
        } else if (event.getCode() == KeyCode.ENTER) {
            RunNode.runsOf(highlighted()).stream().findFirst().ifPresent(openWorkload);
        } else {
            return;
        }
        event.consume();
    }
}

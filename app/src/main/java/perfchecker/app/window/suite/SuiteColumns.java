package perfchecker.app.window.suite;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.TreeTableCell;
import javafx.scene.control.TreeTableColumn;
import javafx.scene.layout.HBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Tone;
import perfchecker.app.window.ui.Ui;
import perfchecker.core.suite.Arrangement;
import perfchecker.core.suite.LiveStatuses;
import perfchecker.core.suite.PlannedRun;
import perfchecker.core.suite.RunStatus;

/// The columns of the suite's tree. Their cells follow the draft and the live statuses by themselves.
final class SuiteColumns {
    private static final double SWATCH_RADIUS = 5;

    private final SuiteViewModel model;
    private final Consumer<RunNode> toggle;
    private final Map<String, Integer> positions = new HashMap<>();

    /// Counts whatever can change a cell.
    private final IntegerProperty changes = new SimpleIntegerProperty();

    private interface Painter {
        void paint(Labeled cell, RunNode node, Arrangement arrangement);
    }

    SuiteColumns(SuiteViewModel model, Consumer<RunNode> toggle) {
        this.model = model;
        this.toggle = toggle;
        model.edits.draft.subscribe(draft -> {
            positions.clear();
            draft.ifPresent(now ->
                    now.arrangement().selectedIds().forEach(id -> positions.put(id, positions.size() + 1)));
            changes.set(changes.get() + 1);
        });
        model.statusChanges.subscribe(() -> changes.set(changes.get() + 1));
    }

    List<TreeTableColumn<RunNode, RunNode>> all() {
        TreeTableColumn<RunNode, RunNode> order = column("Order", 64, () -> this::paintPosition);
        order.getStyleClass().add("number");
        TreeTableColumn<RunNode, RunNode> detail =
                column("Details", 200, () -> (cell, node, _) -> cell.setText(node.detail()));
        detail.getStyleClass().add("detail");
        return List.of(
                column("Run", 340, this::namePainter), order, column("Status", 150, () -> this::paintStatus), detail);
    }

    private TreeTableColumn<RunNode, RunNode> column(String title, double width, Supplier<Painter> painters) {
        var column = new TreeTableColumn<RunNode, RunNode>(title);
        column.setPrefWidth(width);
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(
                row -> new ReadOnlyObjectWrapper<>(row.getValue().getValue()));
        column.setCellFactory(_ -> new Cell(painters.get()));
        return column;
    }

    private final class Cell extends TreeTableCell<RunNode, RunNode> {
        private final Painter painter;
        private final InvalidationListener repaint = _ -> paint();

        Cell(Painter painter) {
            this.painter = painter;
            changes.addListener(new WeakInvalidationListener(repaint));
        }

        @Override
        protected void updateItem(RunNode node, boolean empty) {
            super.updateItem(node, empty);
            paint();
        }

        private void paint() {
            Optional<Draft> draft = model.edits.draft.get();
            if (isEmpty() || getItem() == null || draft.isEmpty()) {
                setText(null);
                setGraphic(null);
            } else {
                painter.paint(this, getItem(), draft.get().arrangement());
            }
        }
    }

    private Painter namePainter() {
        var tick = new CheckBox();
        tick.setFocusTraversable(false);
        var swatch = new Circle(SWATCH_RADIUS);
        HBox graphic = Ui.row(Space.XS, tick, Ui.shownWhen(swatch.fillProperty().isNotNull(), swatch));
        return (cell, node, arrangement) -> {
            long selected = node.runs().stream().filter(arrangement::isSelected).count();
            tick.setSelected(selected == node.runs().size());
            tick.setIndeterminate(selected > 0 && selected < node.runs().size());
            tick.setOnAction(_ -> toggle.accept(node));
            tick.setAccessibleText(node.name());
            List<String> colours = node.runs().stream()
                    .map(run -> arrangement.labels().getOrDefault(run.id(), ""))
                    .distinct()
                    .limit(2)
                    .toList();
            String colour = colours.size() == 1 ? colours.getFirst() : "";
            swatch.setFill(colour.isEmpty() ? null : Color.web(colour));
            cell.setText(node.name() + (colour.isEmpty() ? "" : "  (" + LabelColours.nameOf(colour) + ")"));
            cell.setGraphic(graphic);
        };
    }

    private void paintPosition(Labeled cell, RunNode node, Arrangement arrangement) {
        boolean numbered = node.level() == RunNode.Level.TARGET
                && arrangement.isSelected(node.runs().getFirst());
        cell.setText(
                numbered ? String.valueOf(positions.get(node.runs().getFirst().id())) : null);
    }

    /// A group shows the worst of its runs.
    private void paintStatus(Labeled cell, RunNode node, Arrangement arrangement) {
        LiveStatuses live = model.statuses();
        List<RunStatus> ended =
                node.runs().stream().flatMap(run -> live.of(run.id()).stream()).toList();
        if (node.runs().stream().anyMatch(run -> live.isRunning(run.id()))) {
            show(cell, Tone.INFO, "Measuring");
        } else if (ended.stream().anyMatch(RunStatus::isFailure)) {
            show(cell, Tone.BAD, word(Collections.max(ended)));
        } else if (ended.contains(RunStatus.PASS)) {
            long measured = ended.stream().filter(RunStatus.PASS::equals).count();
            // Measured is no verdict on speed, so it is not green.
            show(
                    cell,
                    Tone.INFO,
                    measured == node.runs().size()
                            ? "Measured"
                            : measured + " of " + node.runs().size() + " measured");
        } else if (!ended.isEmpty() || node.runs().stream().noneMatch(PlannedRun::ready)) {
            show(cell, Tone.CAUTION, "Unavailable");
        } else {
            show(cell, Tone.NEUTRAL, node.runs().stream().anyMatch(arrangement::isSelected) ? "Ready" : "Left out");
        }
    }

    private static String word(RunStatus status) {
        return switch (status) {
            case BLOCKED -> "Blocked by a probe";
            case INVALID -> "Invalid";
            case PASS, UNAVAILABLE, ERROR -> "Failed";
        };
    }

    private static void show(Labeled cell, Tone tone, String text) {
        if (!text.equals(cell.getText())) {
            cell.setText(text);
            cell.setGraphic(tone.icon());
        }
    }
}

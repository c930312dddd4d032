package perfchecker.app.window.results;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import java.util.function.BiFunction;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.verdict.Verdicts;
import perfchecker.charts.IntervalBar;
import perfchecker.core.judge.Estimate;
import perfchecker.core.judge.Row;
import perfchecker.core.report.Phrases;
import perfchecker.core.report.Units;

/// One line for each verdict, with its values and its interval over the tolerance band.
final class VerdictTable extends TableView<Row> {
    private static final double WIDEST_COLUMN = 5_000;

    private final ResultsViewModel model;

    VerdictTable(ResultsViewModel model) {
        super(model.rows);
        this.model = model;
        setId("verdicts");
        setAccessibleText("Verdicts");
        getStyleClass().addAll(Tweaks.EDGE_TO_EDGE, "verdict-table");
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        Label placeholder = Ui.muted("");
        setPlaceholder(placeholder);

        TableColumn<Row, Row> name =
                column("Case", 140, this::caseName, row -> row.id().label());
        name.setPrefWidth(240);
        name.getStyleClass().add("case");
        // With Double.MAX_VALUE the resize policy overflows, and pushes the other columns out of the window.
        name.setMaxWidth(WIDEST_COLUMN);
        column(
                "Metric",
                88,
                row -> Ui.label(row.metric().title(), Styles.TEXT_MUTED),
                row -> row.metric().title());
        number("Baseline", (row, estimate) -> Units.of(row.metric(), estimate.baseline()));
        number("Candidate", (row, estimate) -> Units.of(row.metric(), estimate.candidate()));
        number("Change", (_, estimate) -> Units.change(estimate.ratio()));
        TableColumn<Row, Row> interval =
                column("", 150, this::bar, row -> text(row, (_, estimate) -> Verdicts.change(estimate)));
        interval.minWidthProperty()
                .bind(Bindings.max(150, widthProperty().subtract(760))
                        .map(width -> Math.min(360, width.doubleValue())));
        interval.maxWidthProperty().bind(interval.minWidthProperty());
        column("Verdict", 124, row -> Verdicts.badge(row, model.isLive()), row -> Verdicts.word(row, model.isLive()));

        model.shown.subscribe(_ -> {
            interval.setText("Tolerance ±" + Phrases.percent(model.tolerance()));
            placeholder.setText(
                    model.isLive()
                            ? "Preparing both revisions. The first run of a revision compiles it, so it takes longest."
                            : "No case was measured. Add one with Quick measure on the Overview.");
        });
        interval.getStyleClass().add(Tweaks.ALIGN_CENTER);
        model.rows.addListener((ListChangeListener<Row>) _ -> selectFirstSaved());
        selectFirstSaved();
    }

    private void selectFirstSaved() {
        if (!model.isLive()) {
            getSelectionModel().clearSelection();
            getSelectionModel().selectFirst();
            scrollTo(0);
        }
    }

    private Node caseName(Row row) {
        Label name = Ui.label(row.id().label());
        if (!row.notes().isEmpty()) {
            name.setGraphic(Ui.styled(new FontIcon(Feather.INFO), "has-notes"));
            name.setContentDisplay(ContentDisplay.RIGHT);
        }
        name.setTooltip(new Tooltip((row.id().label() + "\n" + String.join("\n", row.notes())).strip()));
        return name;
    }

    private Node bar(Row row) {
        Estimate estimate = row.estimate();
        if (estimate == null) {
            return new Region();
        }
        return Ui.styled(
                new IntervalBar(estimate, model.tolerance()),
                Verdicts.tone(row, model.isLive()).styleClass());
    }

    private void number(String title, BiFunction<Row, Estimate, String> format) {
        Function<Row, String> text = row -> text(row, format);
        column(title, 88, row -> Ui.label(text.apply(row), "mono"), text)
                .getStyleClass()
                .add(Tweaks.ALIGN_RIGHT);
    }

    private static String text(Row row, BiFunction<Row, Estimate, String> format) {
        return row.estimate() == null ? "–" : format.apply(row, row.estimate());
    }

    private TableColumn<Row, Row> column(
            String title, double width, Function<Row, Node> render, Function<Row, String> spoken) {
        var column = new TableColumn<Row, Row>(title);
        column.setMinWidth(width);
        column.setMaxWidth(width * 1.2);
        column.setSortable(false);
        column.setReorderable(false);
        column.setCellValueFactory(cell -> model.current(cell.getValue()));
        column.setCellFactory(_ -> new RowCell(model, render, spoken));
        getColumns().add(column);
        return column;
    }
}

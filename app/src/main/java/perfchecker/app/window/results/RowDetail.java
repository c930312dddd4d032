package perfchecker.app.window.results;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.code.CodeView;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Tone;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.verdict.Verdicts;
import perfchecker.app.window.workspace.Titles;
import perfchecker.charts.DistributionChart;
import perfchecker.core.compare.Quantity;
import perfchecker.core.judge.Estimate;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.Outcome;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.judge.Side;
import perfchecker.core.judge.Verdict;
import perfchecker.core.measure.Correctness;

/// The evidence for one row. Only the open tab is read and drawn.
final class RowDetail extends BorderPane {
    private final ResultsViewModel model;
    private final RowActions actions;
    private final Tab distributions = new Tab("Distributions");
    private final Tab source = new Tab("Source");
    private final Tab provenance = new Tab("Provenance");
    private final TabPane tabs = new TabPane(distributions, source, provenance);
    private Runnable fillOpenTab = () -> {};

    RowDetail(ResultsViewModel model, RowActions actions) {
        this.model = model;
        this.actions = actions;
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.getStyleClass().add(Styles.DENSE);
        tabs.setMinHeight(0);
        tabs.getSelectionModel().selectedItemProperty().subscribe((_, _) -> fillOpenTab.run());
        getStyleClass().add("row-detail");
    }

    void clear() {
        setTop(null);
        setCenter(Ui.muted("Choose a row to see its samples, its source and where it was measured."));
    }

    void show(SavedJudgement saved, Row row) {
        setTop(header(saved, row));
        setCenter(new StackPane(tabs, ReplButtons.of(model.workspace, row)));
        fillOpenTab = () -> fill(saved, row);
        fillOpenTab.run();
    }

    private Node header(SavedJudgement saved, Row row) {
        Estimate estimate = row.estimate();
        String change = estimate == null ? "" : Verdicts.change(estimate);
        HBox line = Ui.row(
                Space.M,
                Ui.label(row.id().label(), "heading"),
                Ui.growing(Ui.label(change, Styles.TEXT_MUTED)),
                Ui.rigid(correctness(row.correctness())));
        Judgement judgement = saved.judgement();
        // Between two Julias no commit and no line is to blame.
        boolean codeGotSlower =
                row.verdict() == Verdict.SLOWER && !judgement.baseline().namesItsJulia();
        if (codeGotSlower && row.canBeProfiled()) {
            Button why = Ui.button(
                    "Why?", Feather.ALIGN_LEFT, () -> actions.explain().accept(saved, row), Styles.ACCENT);
            line.getChildren().add(Ui.disabledWhen(model.workspace.jobs.running, why));
        }
        boolean spansCommits =
                !judgement.baseline().commit().equals(judgement.candidate().commit());
        if (codeGotSlower && spansCommits) {
            Button find = Ui.button(
                    "Find the commit",
                    Feather.CROSSHAIR,
                    () -> actions.findCommit().accept(saved, row),
                    Styles.ACCENT);
            line.getChildren().add(Ui.disabledWhen(model.workspace.jobs.running, find));
        } else if (codeGotSlower
                && judgement.candidate().dirty()
                && !judgement.baseline().dirty()) {
            line.getChildren().add(Ui.rigid(Ui.chip(Feather.EDIT_3, "In uncommitted changes")));
        }
        VBox header = Ui.styled(Ui.column(Space.S, Ui.styled(line, "title-line")), "detail-header");
        if (!row.notes().isEmpty()) {
            Tone tone = Outcome.failsOnCandidate(row) ? Tone.BAD : Tone.CAUTION;
            var notes = new Banner(tone, String.join("\n", row.notes()));
            // Julia's errors point at a column of the line above.
            header.getChildren().add(row.verdict() == Verdict.FAILED ? Ui.styled(notes, "mono") : notes);
        }
        return header;
    }

    private static Label correctness(Correctness correctness) {
        return switch (correctness) {
            case PASSED -> Ui.styled(Ui.chip(Feather.CHECK, "Result verified"), "badge", Tone.GOOD.styleClass());
            case FAILED -> Ui.styled(Ui.chip(Feather.X, "Wrong result"), "badge", Tone.BAD.styleClass());
            case NOT_CHECKED -> Ui.chip(Feather.HELP_CIRCLE, "Result not checked");
        };
    }

    /// Each request gets a slot of its own, so that a late answer never lands under another row.
    private void fill(SavedJudgement saved, Row row) {
        var open = tabs.getSelectionModel().getSelectedItem();
        var slot = new BorderPane(Ui.muted("Reading…"));
        open.setContent(slot);
        Consumer<String> onProblem = problem -> slot.setCenter(Ui.page(new Banner(Tone.BAD, problem)));
        if (open.equals(distributions)) {
            model.loadSamples(saved, samples -> slot.setCenter(chart(saved.judgement(), row, samples)), onProblem);
        } else if (open.equals(source)) {
            model.loadSource(saved, row, text -> showSource(slot, row, text), onProblem);
        } else {
            model.loadProvenance(saved, facts -> slot.setCenter(ProvenanceGrid.of(saved, facts)), onProblem);
        }
    }

    private static Node chart(Judgement judgement, Row row, ResultsViewModel.LoadedSamples samples) {
        var baseline = new DistributionChart.Series(
                Titles.revision(judgement.baseline().label()), samples.of(Side.BASELINE, row));
        var candidate = new DistributionChart.Series(
                Titles.revision(judgement.candidate().label()), samples.of(Side.CANDIDATE, row));
        if (baseline.values().length + candidate.values().length == 0) {
            return Ui.muted("This case gave no samples. Its note or the worker log says why.");
        }
        return new DistributionChart(Quantity.of(row.metric()), baseline, candidate);
    }

    private static void showSource(BorderPane slot, Row row, Optional<String> text) {
        if (text.isEmpty()) {
            slot.setCenter(Ui.muted("This row has no workload file."));
            return;
        }
        if (row.source() != null) {
            slot.setTop(Ui.label(row.source() + ", as it was measured", "caption", "source-name"));
        }
        CodeView code = CodeView.source(text.get(), "Source of " + row.id().label());
        slot.setCenter(code);
        code.reveal(row.id().id().substring(row.id().id().lastIndexOf('/') + 1));
    }
}

package perfchecker.app.window.results;

import atlantafx.base.theme.Styles;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.property.DoubleProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.Pickers;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Tone;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.verdict.Verdicts;
import perfchecker.app.window.workspace.Titles;
import perfchecker.core.AtomicFiles;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.Outcome;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.report.JudgementMarkdown;
import perfchecker.core.report.Phrases;

/// The Results screen.
public final class ResultsView extends BorderPane {
    private final ResultsViewModel model;
    private final Runnable compareWith;
    private final VerdictTable table;
    private final RowDetail detail;
    private final SplitPane split = new SplitPane();

    public ResultsView(ResultsViewModel model, Runnable compareWith, RowActions actions) {
        this.model = model;
        this.compareWith = compareWith;
        table = new VerdictTable(model);
        detail = new RowDetail(model, actions);
        split.setOrientation(Orientation.VERTICAL);
        split.getItems().add(table);
        getStyleClass().add("results");
        show(model.shown.get());
        model.shown.subscribe((before, now) -> {
            if (!(before instanceof Shown.Live && now instanceof Shown.Live)) {
                show(now);
            }
        });
        table.getSelectionModel().selectedItemProperty().subscribe(this::showDetail);
    }

    private void show(Shown shown) {
        switch (shown) {
            case Shown.Nothing _ -> {
                setTop(null);
                String advice = "Compare the work tree with a branch, a tag or a commit, or choose from the history.";
                setCenter(Ui.emptyState(
                        Feather.BAR_CHART_2, "No comparison to show", advice, compareButton(Styles.ACCENT)));
            }
            case Shown.Live(var running) -> {
                String detailLine = Titles.of(running.request()) + " · Ratios are provisional until a row is decided";
                setTop(header(Verdicts.headline(Tone.INFO, "Measuring…", detailLine), List.of(), new Region()));
                split.getItems().remove(detail);
                setCenter(split);
            }
            case Shown.Saved(var saved) -> {
                Judgement judgement = saved.judgement();
                HBox headline =
                        Verdicts.headline(Verdicts.tone(judgement), Outcome.headline(judgement), facts(judgement));
                setTop(header(headline, judgement.notes(), reportMenu(saved)));
                addDetail();
                setCenter(split);
            }
        }
    }

    private void addDetail() {
        if (!split.getItems().contains(detail)) {
            DoubleProperty share = model.workspace.services.state().tableShare;
            split.getItems().add(detail);
            split.setDividerPositions(share.get());
            split.setOnMouseReleased(
                    _ -> Arrays.stream(split.getDividerPositions()).forEach(share::set));
        }
    }

    private void showDetail(@Nullable Row row) {
        if (row != null && model.shown.get() instanceof Shown.Saved(var saved)) {
            detail.show(saved, row);
        } else {
            detail.clear();
        }
    }

    private Node reportMenu(SavedJudgement saved) {
        Supplier<String> markdown = () -> JudgementMarkdown.write(saved.judgement());
        Runnable save = () -> Pickers.fileToSave(this, "judgement.md")
                .ifPresent(file -> model.workspace
                        .services
                        .background()
                        .perform(
                                () -> AtomicFiles.writeString(file, markdown.get()),
                                () -> {},
                                model.workspace.problem::set));
        return Pickers.menu(
                "Report",
                Feather.SHARE,
                Pickers.item("Copy as Markdown", () -> Ui.copy(markdown.get())),
                Pickers.item("Save as Markdown…", save),
                Pickers.item(
                        "Copy the path of its folder",
                        () -> Ui.copy(saved.folder().toString())));
    }

    private Node header(HBox headline, List<String> notes, Node report) {
        CheckBox allMetrics = Ui.rigid(Ui.checkBox("All metrics", model.allMetrics));
        allMetrics.setTooltip(new Tooltip("Also list memory and allocations where they did not change"));
        VBox header = Ui.column(Space.M, Ui.row(Space.L, Ui.growing(headline), allMetrics, report, compareButton()));
        if (!notes.isEmpty()) {
            header.getChildren().add(new Banner(Tone.INFO, String.join("\n", notes)));
        }
        return Ui.styled(header, "header");
    }

    private Button compareButton(String... styleClasses) {
        Button button = Ui.button("Compare with…", Feather.GIT_PULL_REQUEST, compareWith, styleClasses);
        return Ui.disabledWhen(model.workspace.jobs.running, button);
    }

    private static String facts(Judgement judgement) {
        String reason = judgement.baseline().reason();
        String facts = Titles.of(judgement) + " · " + Phrases.conditions(judgement);
        return reason.isEmpty() ? facts : facts + "\nThis baseline was chosen because " + reason + ".";
    }
}

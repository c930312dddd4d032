package perfchecker.app.window.investigate;

import atlantafx.base.theme.Styles;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.code.CodeView;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Tone;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.ui.Wording;
import perfchecker.app.window.verdict.Verdicts;
import perfchecker.app.window.workspace.Place;
import perfchecker.charts.BisectionChart;
import perfchecker.core.bisect.Bisection;
import perfchecker.core.bisect.Bisection.Culprit;
import perfchecker.core.judge.Estimate;
import perfchecker.core.measure.Metric;
import perfchecker.core.report.Units;
import perfchecker.core.source.Commit;

/// The search through history: the range as it narrows, then each culprit with its diff.
public final class BisectionView extends BorderPane {
    private static final int DIFF_LINES = 22;

    private final BorderPane headline = new BorderPane();
    private final BisectionChart chart = new BisectionChart();
    private final Label tally = Ui.label("", "caption");
    private final VBox range = Ui.styled(Ui.column(Space.S, legend(), chart), "panel");
    private final VBox findings = Ui.column(Space.L);
    private final ScrollPane page = Ui.page(headline, range, findings);

    public BisectionView(BisectionViewModel model) {
        Node empty = Ui.emptyState(
                Feather.CROSSHAIR,
                "Find the commit that made it slower",
                "In Results, choose a slower row and press Find the commit. Your checkout is never moved.",
                Ui.button("Go to Results", Feather.BAR_CHART_2, () -> model.workspace.place.set(Place.RESULTS)));
        model.search.subscribe(search -> {
            setCenter(search.isPresent() ? page : empty);
            search.ifPresent(this::show);
        });
    }

    private Node legend() {
        return Ui.row(
                Space.L,
                Ui.label("Change against the good commit", Styles.TEXT_BOLD),
                Ui.growing(tally),
                key("Tried", "tried"),
                key("Suspect", "suspect"),
                key("Culprit", "culprit"),
                Ui.label("×  Skipped", "caption"));
    }

    private static Label key(String name, String styleClass) {
        Label key = Ui.label(name, "caption");
        key.setGraphic(Ui.styled(new Region(), "key", styleClass));
        return key;
    }

    private void show(BisectionViewModel.Search search) {
        Bisection bisection = search.bisection();
        Tone tone = switch (search.phase()) {
            case SEARCHING -> Tone.INFO;
            case STOPPED -> Tone.NEUTRAL;
            case FINISHED -> bisection != null && !bisection.culprits().isEmpty() ? Tone.BAD : Tone.CAUTION;
        };
        headline.setCenter(Verdicts.headline(tone, search.headline(), search.subject()));
        range.setVisible(bisection != null);
        findings.getChildren().clear();
        if (bisection == null) {
            return;
        }
        chart.show(bisection);
        tally.setText(bisection.probes().size() + " tried");
        if (search.phase() != BisectionViewModel.Phase.SEARCHING) {
            bisection.notes().forEach(note -> findings.getChildren().add(new Banner(Tone.INFO, note)));
            bisection.culprits().forEach(culprit -> findings.getChildren().add(card(culprit, bisection.metric())));
        }
    }

    private static Node card(Culprit culprit, Metric metric) {
        Commit commit = culprit.commit();
        Runnable copy = () -> Ui.copy(commit.hash());
        String origin = commit.shortHash() + " · " + commit.author() + " · " + Wording.moment(commit.time());
        VBox title = Ui.column(Space.XS, Ui.paragraph(commit.subject(), "heading"), Ui.muted(origin));
        VBox card = Ui.column(
                Space.M,
                Ui.row(Space.M, Ui.growing(title), Ui.button("Copy hash", Feather.COPY, copy)),
                new Banner(Tone.BAD, effect(culprit, metric)));
        if (!culprit.skipped().isEmpty()) {
            String hashes = culprit.skipped().stream().map(Commit::shortHash).collect(Collectors.joining(", "));
            String caution = "The cause may also lie in a commit just before it that does not run: " + hashes + ".";
            card.getChildren().add(new Banner(Tone.CAUTION, caution));
        }
        card.getChildren()
                .add(Ui.styled(
                        CodeView.diff(culprit.diff(), "Diff of " + commit.shortHash())
                                .fitted(DIFF_LINES),
                        "framed"));
        return Ui.styled(card, "panel");
    }

    private static String effect(Culprit culprit, Metric metric) {
        Estimate estimate = culprit.estimate();
        String parent = culprit.parent().shortHash();
        if (estimate == null) {
            return "It times out where " + parent + " does not.";
        }
        return "%s went from %s at %s to %s: %s."
                .formatted(
                        metric.title(),
                        Units.of(metric, estimate.baseline()),
                        parent,
                        Units.of(metric, estimate.candidate()),
                        Verdicts.change(estimate));
    }
}

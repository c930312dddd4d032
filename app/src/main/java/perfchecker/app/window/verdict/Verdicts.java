package perfchecker.app.window.verdict;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Tone;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.ui.Wording;
import perfchecker.core.judge.Estimate;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.Outcome;
import perfchecker.core.judge.Row;
import perfchecker.core.measure.Metric;
import perfchecker.core.report.CaseLine;
import perfchecker.core.report.Phrases;
import perfchecker.core.report.Units;

/// The words, icons and tones of verdicts.
public final class Verdicts {
    private Verdicts() {}

    public static Tone tone(Judgement judgement) {
        return switch (Outcome.of(judgement)) {
            case PASSED -> Tone.GOOD;
            case REGRESSED -> Tone.BAD;
            case INCONCLUSIVE -> Tone.CAUTION;
            case CANCELLED -> Tone.NEUTRAL;
        };
    }

    /// While `live`, an undecided row is still being measured and is no cause for caution.
    public static Tone tone(Row row, boolean live) {
        return switch (row.verdict()) {
            case SLOWER -> Tone.BAD;
            case FAILED -> Outcome.failsOnCandidate(row) ? Tone.BAD : Tone.CAUTION;
            case FASTER -> Tone.GOOD;
            case UNDECIDED -> live ? Tone.INFO : Tone.CAUTION;
            case UNAVAILABLE -> Tone.CAUTION;
            case SAME, NEW, REMOVED -> Tone.NEUTRAL;
        };
    }

    public static String word(Row row, boolean live) {
        boolean time = row.metric() == Metric.TIME;
        return switch (row.verdict()) {
            case SLOWER -> time ? "Slower" : "More";
            case FASTER -> time ? "Faster" : "Less";
            case SAME -> "Same";
            case UNDECIDED -> live ? "Measuring" : "Undecided";
            case NEW -> "New";
            case REMOVED -> "Removed";
            case FAILED -> "Failed";
            case UNAVAILABLE -> "Unavailable";
        };
    }

    public static Label badge(Row row, boolean live) {
        Feather icon = switch (row.verdict()) {
            case SLOWER -> Feather.TRENDING_UP;
            case FASTER -> Feather.TRENDING_DOWN;
            case SAME -> Feather.MINUS;
            case UNDECIDED -> live ? Feather.CLOCK : Feather.HELP_CIRCLE;
            case NEW -> Feather.PLUS_CIRCLE;
            case REMOVED -> Feather.MINUS_CIRCLE;
            case FAILED -> Feather.X_OCTAGON;
            case UNAVAILABLE -> Feather.SLASH;
        };
        return Ui.rigid(Ui.styled(
                Ui.chip(icon, word(row, live)), "badge", tone(row, live).styleClass()));
    }

    /// For example `+10.0% (+9.1% … +11.0%, 8 pairs)`.
    public static String change(Estimate estimate) {
        String pairs = estimate.exact() ? "" : ", " + Wording.count(estimate.pairs(), "pair");
        return Units.change(estimate.ratio()) + " (" + Phrases.interval(estimate) + pairs + ")";
    }

    /// A large icon beside a headline and a line of detail.
    public static HBox headline(Tone tone, String headline, String detail) {
        Label title = Ui.paragraph(headline, "headline");
        title.setId("headline");
        Node mark = Ui.styled(new StackPane(tone.icon()), "emblem", tone.styleClass());
        return Ui.row(Space.M, mark, Ui.growing(Ui.column(0, title, Ui.muted(detail))));
    }

    /// The rows in the order of the reports: the worst case first, with its rows together.
    public static List<Row> worstFirst(Judgement judgement) {
        return CaseLine.of(judgement).stream()
                .flatMap(line -> line.rows().stream())
                .toList();
    }
}

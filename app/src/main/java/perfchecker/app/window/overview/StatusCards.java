package perfchecker.app.window.overview;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.ui.Wording;
import perfchecker.app.window.verdict.Verdicts;
import perfchecker.app.window.workspace.Titles;
import perfchecker.core.judge.Estimate;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.Outcome;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.judge.Verdict;
import perfchecker.core.report.Units;
import perfchecker.core.source.Commit;

/// The two cards at the top of the Overview.
final class StatusCards {
    private static final int MOST_LINES = 4;

    private StatusCards() {}

    static Region lastVerdict(Optional<SavedJudgement> last, Consumer<SavedJudgement> open) {
        if (last.isEmpty()) {
            String advice =
                    "None yet. Press Compare with… and choose a branch, a tag or a commit to measure the work tree against.";
            return Ui.card("Last verdict", Ui.muted(advice));
        }
        Judgement judgement = last.get().judgement();
        String detail = Titles.of(judgement) + " · " + Wording.moment(judgement.startedAt());
        List<Row> changed = Verdicts.worstFirst(judgement).stream()
                .filter(row -> row.verdict() != Verdict.SAME)
                .toList();
        return Ui.card(
                "Last verdict",
                Verdicts.headline(Verdicts.tone(judgement), Outcome.headline(judgement), detail),
                lines(changed, StatusCards::rowLine, 3, "more row"),
                Ui.button("Open the results", Feather.BAR_CHART_2, () -> open.accept(last.get())));
    }

    static Region changes(OverviewViewModel.Changes changes) {
        VBox card = Ui.card(changes.sinceLast() ? "Changed since" : "Latest commits");
        if (!changes.commits().isEmpty()) {
            List<Commit> commits = changes.sinceLast()
                    ? changes.commits()
                    : changes.commits().stream().limit(MOST_LINES).toList();
            card.getChildren()
                    .add(lines(
                            commits, commit -> line(commit.shortHash(), commit.subject()), MOST_LINES, "more commit"));
        } else {
            card.getChildren()
                    .add(Ui.muted(
                            changes.sinceLast()
                                    ? "No commit since the last verdict."
                                    : "No commit yet. Commit once to have a baseline."));
        }
        if (changes.files().isEmpty()) {
            card.getChildren().add(Ui.muted("The work tree has no uncommitted changes."));
        } else {
            card.getChildren()
                    .addAll(
                            Ui.label("Not committed", "field-name"),
                            lines(changes.files(), StatusCards::fileLine, 3, "more file"));
        }
        return card;
    }

    private static Node rowLine(Row row) {
        Estimate estimate = row.estimate();
        return Ui.row(
                Space.S,
                Ui.label(row.id().label()),
                Ui.rigid(Ui.label(row.metric().title(), Styles.TEXT_MUTED)),
                Ui.spacer(),
                Ui.rigid(Ui.label(estimate == null ? "" : Units.change(estimate.ratio()), "mono")),
                Ui.styled(Verdicts.badge(row, false), "even"));
    }

    /// A line of `git status` is two letters, a space and the path.
    private static Node fileLine(String status) {
        String code = status.substring(0, 2);
        String kind = code.contains("D") ? "deleted" : code.contains("?") || code.contains("A") ? "new" : "edited";
        return line(kind, status.substring(3));
    }

    private static Node line(String lead, String text) {
        return Ui.row(Space.M, Ui.label(lead, "mono", Styles.TEXT_MUTED, "lead"), Ui.growing(Ui.label(text)));
    }

    private static <T> Node lines(List<T> items, Function<T, Node> render, int most, String restNoun) {
        VBox lines = Ui.column(Space.S, items.stream().limit(most).map(render).toArray(Node[]::new));
        if (items.size() > most) {
            lines.getChildren().add(Ui.label("and " + Wording.count(items.size() - most, restNoun), "caption"));
        }
        return lines;
    }
}

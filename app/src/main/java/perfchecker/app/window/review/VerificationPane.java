package perfchecker.app.window.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.code.CodeView;
import perfchecker.app.window.ui.TextTableView;
import perfchecker.app.window.ui.Tone;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.verdict.Verdicts;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.proposal.Verification;
import perfchecker.core.report.CaseLine;
import perfchecker.core.report.Table;

/// What was measured of a proposal.
final class VerificationPane extends StackPane {
    private static final int MOST_ROWS_SHOWN = 8;
    private static final double ROW_HEIGHT = 34;
    private static final int MOST_OUTPUT_LINES = 16;

    VerificationPane(ObservableValue<Optional<Verification>> verification, Consumer<SavedJudgement> openResult) {
        verification.subscribe(result -> getChildren()
                .setAll(result.map(shown -> page(shown, openResult)).orElseGet(VerificationPane::empty)));
    }

    private static Node empty() {
        return Ui.emptyState(
                Feather.ACTIVITY,
                "Not verified",
                "Read the changes first: Verify runs the agent's code with your rights. It checks the patch with the"
                        + " checkpoint's oracles and times it against the checkpoint.");
    }

    private static Node page(Verification result, Consumer<SavedJudgement> openResult) {
        Tone tone = switch (result.standing()) {
            case IMPROVED -> Tone.GOOD;
            case UNPROVEN -> Tone.CAUTION;
            case FAILED -> Tone.BAD;
        };
        var parts = new ArrayList<Node>(List.of(Verdicts.headline(tone, result.headline(), result.testsInWords())));
        if (!result.tests().output().isEmpty()) {
            parts.add(CodeView.source(result.tests().output(), "Output of the tests")
                    .fitted(MOST_OUTPUT_LINES));
        }
        if (!result.lines().isEmpty()) {
            parts.add(table(result.lines()));
        }
        result.notes().forEach(note -> parts.add(Ui.muted(note)));
        SavedJudgement saved = result.saved();
        if (saved != null) {
            parts.add(Ui.button("Open in Results", Feather.BAR_CHART_2, () -> openResult.accept(saved)));
        }
        return Ui.page(parts.toArray(Node[]::new));
    }

    private static Node table(List<CaseLine> lines) {
        Table table = Table.of(lines)
                .text("Case", line -> line.id().label())
                .text("Verdict", line -> line.standing().words())
                .number("Checkpoint", CaseLine::baseline)
                .number("Proposal", CaseLine::candidate)
                .number("Change", CaseLine::change)
                .text("Oracle", CaseLine::correctness)
                .build();
        var view = new TextTableView(table, "Verdicts on the proposal", "");
        view.setFixedCellSize(ROW_HEIGHT);
        view.setPrefHeight(ROW_HEIGHT * (Math.min(lines.size(), MOST_ROWS_SHOWN) + 1.5));
        return view;
    }
}

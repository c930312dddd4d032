package perfchecker.app.window.results;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.ui.Wording;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.usecase.History.Fact;

/// Where each side was measured, side by side.
final class ProvenanceGrid {
    private ProvenanceGrid() {}

    static Node of(SavedJudgement saved, ResultsViewModel.Provenance provenance) {
        GridPane grid = Ui.styled(new GridPane(Space.XL, Space.S), "provenance");
        grid.getColumnConstraints().addAll(share(20), share(40), share(40));
        grid.addRow(0, new Region(), Ui.label("Baseline", Styles.TEXT_BOLD), Ui.label("Candidate", Styles.TEXT_BOLD));
        Stream.concat(provenance.baseline().stream(), provenance.candidate().stream())
                .map(Fact::label)
                .distinct()
                .forEach(label -> grid.addRow(
                        grid.getRowCount(),
                        Ui.muted(label),
                        value(provenance.baseline(), label),
                        value(provenance.candidate(), label)));
        int last = grid.getRowCount();
        grid.add(Ui.label("Saved in", Styles.TEXT_MUTED), 0, last);
        grid.add(Ui.paragraph(Wording.path(saved.folder())), 1, last, 2, 1);
        grid.getChildren().forEach(cell -> GridPane.setValignment(cell, VPos.TOP));
        return Ui.scrolling(grid);
    }

    private static ColumnConstraints share(double percent) {
        var column = new ColumnConstraints();
        column.setPercentWidth(percent);
        return column;
    }

    private static Label value(List<Fact> facts, String label) {
        String text = facts.stream()
                .filter(fact -> fact.label().equals(label))
                .map(Fact::value)
                .collect(Collectors.joining("\n"));
        return Ui.paragraph(text.isEmpty() ? "–" : text);
    }
}

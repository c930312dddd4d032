package perfchecker.app.window.shell;

import java.util.Optional;
import javafx.collections.ListChangeListener;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.ui.NodeCell;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.ui.Wording;
import perfchecker.app.window.verdict.Verdicts;
import perfchecker.app.window.workspace.Comparisons;
import perfchecker.app.window.workspace.Titles;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.Outcome;
import perfchecker.core.judge.SavedJudgement;

/// The saved comparisons, under the one that is running. Choosing one shows it in Results.
final class HistoryList extends VBox {
    HistoryList(Comparisons comparisons) {
        var list = new ListView<>(comparisons.history);
        list.getStyleClass().addAll("plain-list", "history");
        list.setAccessibleText("History of comparisons");
        list.setPlaceholder(Ui.paragraph("Nothing saved yet", "caption"));
        list.setCellFactory(_ -> new NodeCell<>(HistoryList::entry, HistoryList::spoken, comparisons::show));
        list.setOnKeyReleased(event -> {
            SavedJudgement chosen = list.getSelectionModel().getSelectedItem();
            if (chosen != null
                    && (event.getCode() == KeyCode.ENTER || event.getCode().isArrowKey())) {
                comparisons.show(chosen);
            }
        });
        Runnable markSelected = () -> list.getSelectionModel()
                .clearAndSelect(comparisons
                        .selected
                        .get()
                        .map(comparisons.history::indexOf)
                        .orElse(-1));
        comparisons.selected.subscribe(_ -> markSelected.run());
        comparisons.history.addListener((ListChangeListener<SavedJudgement>) _ -> markSelected.run());
        Button running = Ui.button("Measuring now", Feather.CLOCK, comparisons::showRunning, "entry");
        running.setMaxWidth(Double.MAX_VALUE);
        getChildren().addAll(Ui.shownWhen(comparisons.running.map(Optional::isPresent), running), Ui.growing(list));
        Ui.growing(this);
    }

    private static Node entry(SavedJudgement saved) {
        Judgement judgement = saved.judgement();
        VBox text = Ui.column(
                0, Ui.label(Titles.of(judgement)), Ui.label(Wording.moment(judgement.startedAt()), "caption"));
        text.setAlignment(Pos.CENTER_LEFT);
        HBox entry = Ui.row(Space.S, Verdicts.tone(judgement).icon(), Ui.growing(text));
        Tooltip.install(entry, new Tooltip(Titles.of(judgement) + "\n" + Outcome.headline(judgement)));
        return entry;
    }

    private static String spoken(SavedJudgement saved) {
        Judgement judgement = saved.judgement();
        return Titles.of(judgement) + ", " + Wording.moment(judgement.startedAt()) + ", " + Outcome.headline(judgement);
    }
}

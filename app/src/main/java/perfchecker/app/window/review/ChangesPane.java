package perfchecker.app.window.review;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.code.CodeView;
import perfchecker.app.window.ui.NodeCell;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Tone;
import perfchecker.app.window.ui.Ui;
import perfchecker.core.proposal.ChangedFile;
import perfchecker.core.proposal.Proposal;
import perfchecker.core.proposal.Visible;

/// A proposal's files, and the diff of the chosen one.
final class ChangesPane extends StackPane {
    private static final double LIST_SHARE = 0.32;

    private final ListView<ChangedFile> files = new ListView<>();
    private final VBox detail = Ui.column(0);

    ChangesPane(ObservableValue<Optional<Proposal>> proposal) {
        files.setId("review-files");
        files.setAccessibleText("Changed files");
        files.getStyleClass().addAll("plain-list", "changed-files");
        files.setCellFactory(_ -> new NodeCell<>(
                change -> line(change, isFlagged(proposal, change)),
                change -> change.title() + ", " + facts(change, isFlagged(proposal, change)),
                _ -> {}));
        files.getSelectionModel().selectedItemProperty().subscribe(this::show);
        detail.setMinSize(0, 0);
        var split = new SplitPane(files, detail);
        split.setDividerPositions(LIST_SHARE);
        Node none = Ui.emptyState(
                Feather.FILE, "No file was changed", "Ask the agent again in the chat, or discard this proposal.");
        proposal.map(shown -> shown.map(Proposal::changes).orElse(List.of())).subscribe(changes -> {
            if (!changes.equals(files.getItems())) {
                files.getItems().setAll(changes);
                files.getSelectionModel().selectFirst();
            }
            getChildren().setAll(changes.isEmpty() ? none : split);
        });
    }

    private static boolean isFlagged(ObservableValue<Optional<Proposal>> proposal, ChangedFile change) {
        return proposal.getValue().filter(shown -> shown.isFlagged(change)).isPresent();
    }

    private static Node line(ChangedFile change, boolean flagged) {
        Label name = Ui.label(Visible.line(change.path()));
        name.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        Label facts = Ui.label(facts(change, flagged), Styles.TEXT_MUTED, Styles.TEXT_SMALL);
        facts.setGraphic(flagged ? Tone.CAUTION.icon() : null);
        VBox line = Ui.column(0, name, facts);
        line.setAlignment(Pos.CENTER_LEFT);
        return line;
    }

    private static String facts(ChangedFile change, boolean flagged) {
        return (change.kind().word() + " " + change.counts()).strip() + (flagged ? ", benchmark or test" : "");
    }

    private void show(@Nullable ChangedFile change) {
        detail.getChildren().clear();
        if (change != null) {
            VBox caption =
                    Ui.styled(Ui.column(Space.XS, Ui.paragraph(change.title(), Styles.TEXT_BOLD)), "diff-caption");
            change.notes().forEach(note -> caption.getChildren().add(Ui.muted(note)));
            detail.getChildren().addAll(caption, Ui.growing(CodeView.diff(change.diff(), "Diff of " + change.title())));
        }
    }
}

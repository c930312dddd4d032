package perfchecker.app.window.results;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.workspace.ReplRequest;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.cases.CaseId;
import perfchecker.core.judge.Row;

/// Leads from a row to its case in the terminal, which loads it from the work tree.
final class ReplButtons {
    private ReplButtons() {}

    /// Empty for a row without an operation to load.
    static Node of(Workspace workspace, Row row) {
        HBox buttons = Ui.row(Space.S);
        caseLabel(row)
                .ifPresent(label -> buttons.getChildren()
                        .addAll(
                                button(
                                        workspace,
                                        "Open in REPL",
                                        Feather.TERMINAL,
                                        new ReplRequest(label, null, false)),
                                button(
                                        workspace,
                                        "Debug",
                                        Feather.CHEVRONS_RIGHT,
                                        new ReplRequest(label, null, true))));
        buttons.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        StackPane.setAlignment(buttons, Pos.TOP_RIGHT);
        StackPane.setMargin(buttons, new Insets(4, 24, 0, 0));
        return buttons;
    }

    private static Node button(Workspace workspace, String text, Feather icon, ReplRequest request) {
        return Ui.disabledWhen(
                workspace.jobs.running, Ui.button(text, icon, () -> workspace.openInRepl(request), Styles.SMALL));
    }

    /// Of two implementations that were compared, the candidate. A test item has its file for an implementation.
    private static Optional<String> caseLabel(Row row) {
        String implementation = row.id().implementation();
        if (row.source() == null || implementation.equals(row.source())) {
            return Optional.empty();
        }
        return Optional.of(new CaseId(row.id().id(), implementation.split(" vs ", 2)[0]).label());
    }
}

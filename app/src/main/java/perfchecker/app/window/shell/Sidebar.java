package perfchecker.app.window.shell;

import atlantafx.base.theme.Styles;
import java.util.Locale;
import java.util.Objects;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.workspace.Workspace;

/// The package's name, the screens, and the history of comparisons.
final class Sidebar extends VBox {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

    Sidebar(Workspace workspace, Runnable openPalette, Runnable openAnother) {
        getStyleClass().add("sidebar-pane");
        getChildren().add(heading(workspace));
        for (Destination destination : Destination.ALL) {
            Button entry =
                    entry(destination.title(), destination.icon(), () -> workspace.place.set(destination.place()));
            entry.setId("go-" + destination.title().toLowerCase(Locale.ROOT));
            workspace.place.subscribe(place -> entry.pseudoClassStateChanged(CURRENT, place == destination.place()));
            getChildren().add(entry);
        }
        Label shortcut = Ui.label(Commands.PALETTE_KEY.getDisplayText(), "hint");
        shortcut.setMouseTransparent(true);
        var palette = new StackPane(entry("Commands", Feather.SEARCH, openPalette), shortcut);
        StackPane.setAlignment(shortcut, Pos.CENTER_RIGHT);
        StackPane.setMargin(shortcut, new Insets(Space.S));
        getChildren()
                .addAll(
                        Ui.label("History", "section"),
                        new HistoryList(workspace.comparisons),
                        palette,
                        entry("Open another package", Feather.FOLDER, openAnother));
    }

    private static Node heading(Workspace workspace) {
        Label name = Ui.label("", Styles.TEXT_BOLD);
        Label branch = Ui.label("", "caption");
        workspace.summary.subscribe(summary -> {
            name.setText(summary.name());
            branch.setText(Objects.requireNonNullElse(summary.branch(), "detached HEAD"));
        });
        branch.setGraphic(new FontIcon(Feather.GIT_BRANCH));
        Node logo = Ui.styled(new StackPane(new FontIcon(Feather.ACTIVITY)), "logo");
        return Ui.styled(Ui.row(Space.M, logo, Ui.styled(Ui.column(0, name, branch), "names")), "package");
    }

    private static Button entry(String title, Ikon icon, Runnable action) {
        Button button = Ui.button(title, icon, action, "entry");
        button.setMaxWidth(Double.MAX_VALUE);
        return button;
    }
}

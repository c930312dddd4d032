package perfchecker.app.window.welcome;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.Pickers;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.ui.Wording;

/// The welcome screen.
public final class WelcomeView extends StackPane {
    private final WelcomeViewModel model;

    public WelcomeView(WelcomeViewModel model) {
        this.model = model;
        Button open = Ui.button("Open a package…", Feather.FOLDER, this::browse, Styles.ACCENT, "big");
        Button demo = Ui.button("Try the demo", Feather.PLAY, model::tryDemo, "big");
        Label activity = Ui.label("", Styles.TEXT_MUTED);
        activity.textProperty().bind(model.activity);
        VBox start = Ui.column(
                Space.L,
                Ui.styled(new StackPane(new FontIcon(Feather.ACTIVITY)), "logo"),
                Ui.label("PerfChecker Workbench", "display"),
                Ui.muted("See whether your Julia package got slower, and since which commit."),
                Ui.disabledWhen(model.activity.isNotEmpty(), Ui.styled(Ui.row(Space.M, open, demo), "centred")),
                Ui.muted("You can also drop a package or a report folder here. Opening runs none of its code."),
                Ui.shownWhen(model.activity.isNotEmpty(), activity));
        VBox content = Ui.column(Space.XL, Ui.styled(start, "centred"), Banner.forProblem(model.problem), recent());
        ScrollPane pane = Ui.scrolling(new StackPane(Ui.styled(content, "content")));
        pane.setFitToHeight(true);
        getChildren().add(pane);
        getStyleClass().add("welcome");
        setOnKeyPressed(event -> {
            if (event.isShortcutDown() && event.getCode() == KeyCode.O) {
                browse();
            }
        });
    }

    private Node recent() {
        VBox entries = Ui.column(0);
        InvalidationListener fill = _ -> entries.getChildren()
                .setAll(model.recentFolders.stream().map(this::entry).toList());
        fill.invalidated(model.recentFolders);
        entries.setUserData(fill);
        model.recentFolders.addListener(new WeakInvalidationListener(fill));
        return Ui.shownWhen(Bindings.isNotEmpty(model.recentFolders), Ui.card("Recent", entries));
    }

    private Node entry(Path folder) {
        Label name = Ui.rigid(Ui.label(String.valueOf(folder.getFileName()), Styles.TEXT_BOLD));
        Label path = Ui.growing(Ui.label(Wording.path(folder), Styles.TEXT_MUTED));
        path.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        Button open = Ui.growing(Ui.button("", () -> model.open(folder), "entry"));
        open.setGraphic(Ui.row(Space.M, new FontIcon(Feather.PACKAGE), name, path));
        open.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        open.setAccessibleText("Open " + folder);
        Button forget = Ui.button("Forget", Feather.X, () -> model.forget(folder), Styles.FLAT, Styles.SMALL, "quiet");
        forget.setAccessibleText("Remove " + folder + " from this list");
        return Ui.row(Space.S, open, forget);
    }

    private void browse() {
        Pickers.folder(this, "Open a package's folder, a bundle or a report folder")
                .ifPresent(model::open);
    }
}

package perfchecker.app.window.terminal;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.session.DarkTheme;
import perfchecker.app.window.session.SessionTabs;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.Choice;
import perfchecker.app.window.ui.Dialogs;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.PathField;
import perfchecker.app.window.ui.Pickers;
import perfchecker.app.window.ui.SearchDialog;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.usecase.Terminals;

/// The Terminal screen: a tab for each Julia REPL.
public final class TerminalView extends BorderPane {
    private final Workspace workspace;
    private final Overlay overlay;
    private final TerminalViewModel model;
    private final TabPane tabs = new TabPane();

    public TerminalView(Workspace workspace, Overlay overlay) {
        this.workspace = workspace;
        this.overlay = overlay;
        this.model = new TerminalViewModel(workspace, this::add);
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.ALL_TABS);
        tabs.getSelectionModel().selectedItemProperty().subscribe(() -> Platform.runLater(this::requestFocus));
        SessionTabs.dress(this, tabs);
        setTop(toolbar());
        Node empty = Ui.emptyState(
                Feather.TERMINAL,
                "No REPL is open",
                "Start Julia in this package's project, or load a case's state and operation to try them by hand.",
                Ui.button("Start Julia", Feather.PLAY, () -> model.open(new Terminals.Start.Prompt()), Styles.ACCENT));
        centerProperty()
                .bind(Bindings.when(Bindings.isEmpty(tabs.getTabs()))
                        .then(empty)
                        .otherwise(tabs));
        workspace.whenClosed(() -> tabs.getTabs().forEach(tab -> ((ReplTab) tab).close()));
        model.followRequests();
    }

    private Node toolbar() {
        HBox row = Ui.row(
                Space.S,
                Ui.button("New REPL", Feather.PLUS, () -> model.open(new Terminals.Start.Prompt()), Styles.SMALL),
                Ui.button("Open a case…", Feather.BOX, () -> pickCase(false), Styles.SMALL),
                Ui.button("Debug a case…", Feather.CROSSHAIR, () -> pickCase(true), Styles.SMALL),
                Ui.button(
                        "Debug a file…",
                        Feather.FILE_TEXT,
                        () -> Pickers.fileToOpen(this)
                                .ifPresent(file -> model.open(new Terminals.Start.IncludedFile(file, true))),
                        Styles.SMALL),
                Ui.spacer(),
                Ui.button("Julia…", Feather.SETTINGS, () -> model.loadJulia(this::askForJulia), Styles.SMALL),
                Ui.disabledWhen(
                        Bindings.isEmpty(tabs.getTabs()),
                        Ui.button("Close", Feather.X, () -> selected().ifPresent(this::close), Styles.SMALL)));
        return Ui.styled(row, "session-bar");
    }

    private void pickCase(boolean debug) {
        model.findCases(labels -> {
            if (labels.isEmpty()) {
                workspace.problem.set("This package has no cases yet. Save one from Quick measure on the Overview.");
                return;
            }
            List<Choice> choices = labels.stream()
                    .map(label -> new Choice(
                            Feather.BOX, label, "", "", () -> model.open(new Terminals.Start.LoadedCase(label, debug))))
                    .toList();
            new SearchDialog(
                            overlay,
                            debug ? "Debug a case" : "Open a case",
                            "Type a case's name",
                            query -> Choice.matching(choices, query))
                    .open();
        });
    }

    private void askForJulia(String chosen) {
        var path = new SimpleStringProperty(chosen);
        var problem = new SimpleStringProperty("");
        HBox field = PathField.forFile("repl-julia", "Julia program", path, "The Julia that measures");
        Button use = Ui.button("Use it", () -> {}, Styles.ACCENT);
        VBox dialog = Dialogs.frame(
                "Julia for new REPLs",
                Ui.column(
                        Space.M,
                        Ui.muted("Measurements keep the Julia of Settings."),
                        field,
                        Banner.forProblem(problem)),
                Ui.button("Cancel", overlay::dismiss),
                use);
        use.setOnAction(_ -> model.chooseJulia(path.get(), () -> overlay.close(dialog), problem::set));
        overlay.open(dialog, field.getChildren().getFirst(), () -> {});
    }

    private void add(Terminals.Start start, Terminals.Repl repl) {
        Runnable startAgain = () -> {
            selected().ifPresent(this::close);
            model.open(start);
        };
        var tab = new ReplTab(
                TerminalViewModel.title(start),
                repl,
                workspace.services.background(),
                DarkTheme.of(overlay),
                startAgain);
        tabs.getTabs().add(tab);
        tabs.getSelectionModel().select(tab);
    }

    private void close(ReplTab tab) {
        tabs.getTabs().remove(tab);
        tab.close();
    }

    private Optional<ReplTab> selected() {
        return Optional.ofNullable((ReplTab) tabs.getSelectionModel().getSelectedItem());
    }

    /// Typing goes straight to Julia.
    @Override
    public void requestFocus() {
        applyCss();
        selected().ifPresentOrElse(ReplTab::focus, super::requestFocus);
    }
}

package perfchecker.app.window.notebooks;

import atlantafx.base.theme.Styles;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TextArea;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import perfchecker.app.window.notebooks.NotebookViewModel.State;
import perfchecker.app.window.session.DarkTheme;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.Question;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Tone;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.workspace.Workspace;

/// A notebook's header, and under it the editor or what stands in for it.
final class NotebookTab extends Tab {
    private static final int LOG_LINES = 8;

    final NotebookViewModel model;
    private final Workspace workspace;
    private final Overlay overlay;
    private final BorderPane body = new BorderPane();
    private @Nullable PlutoPage page;

    NotebookTab(Workspace workspace, Overlay overlay, NotebookViewModel model) {
        this.workspace = workspace;
        this.overlay = overlay;
        this.model = model;
        textProperty().bind(model.file.map(file -> String.valueOf(file.getFileName())));
        Button dismiss = Ui.button("Dismiss", () -> model.notice.set(""), Styles.SMALL);
        body.setTop(new VBox(header(), Banner.whileAny(Tone.INFO, model.notice, dismiss)));
        body.setMinSize(0, 0);
        setContent(body);
        model.state.subscribe(this::show);
        setOnCloseRequest(event -> {
            event.consume();
            unlessEditsMatter(this::close);
        });
    }

    private Node header() {
        ObservableValue<Boolean> notRunning = model.state.map(state -> state != State.RUNNING);
        ObservableValue<Boolean> cannotStop =
                model.state.map(state -> state != State.RUNNING && state != State.STARTING);
        Label state = Ui.rigid(Ui.label("", "chip"));
        state.textProperty().bind(model.state.map(now -> now.title));
        HBox row = Ui.row(
                Space.S,
                state,
                Ui.spacer(),
                Ui.button("Open source", Feather.FILE_TEXT, model::openSource, Styles.SMALL),
                Ui.disabledWhen(
                        cannotStop,
                        Ui.button(
                                "Stop session",
                                Feather.SQUARE,
                                () -> unlessEditsMatter(() -> model.stop(() -> {})),
                                Styles.SMALL)),
                Ui.disabledWhen(
                        model.state.isEqualTo(State.STOPPING),
                        Ui.button(
                                "Restart session",
                                Feather.ROTATE_CW,
                                () -> unlessEditsMatter(() -> model.stop(() -> model.start(false))),
                                Styles.SMALL)),
                Ui.disabledWhen(
                        notRunning,
                        Ui.button(
                                "Open in browser",
                                Feather.EXTERNAL_LINK,
                                () -> model.openInBrowser(model.proxy().notebookPage()),
                                Styles.SMALL)),
                Ui.button("Close", Feather.X, () -> unlessEditsMatter(this::close), Styles.SMALL));
        return Ui.styled(row, "session-bar");
    }

    private void show(State state) {
        if (page != null) {
            page.dispose();
            page = null;
        }
        body.setCenter(
                switch (state) {
                    case STARTING -> stages();
                    case RUNNING -> editor();
                    case STOPPING ->
                        Ui.emptyState(
                                Feather.CLOCK,
                                "Stopping the session",
                                "Its measurements are cancelled, and get a minute to clean up.");
                    case STOPPED ->
                        Ui.emptyState(
                                Feather.BOOK,
                                "The session is stopped",
                                "The file holds every cell that was run. Starting runs them again, and measures nothing.",
                                Ui.button("Start session", Feather.PLAY, () -> model.start(false), Styles.ACCENT));
                    case FAILED -> failure();
                });
    }

    private Node editor() {
        page = new PlutoPage(model.proxy(), DarkTheme.of(overlay), overlay, model::openInBrowser, model.notice::set);
        return page;
    }

    private Node stages() {
        VBox steps = Ui.column(Space.S);
        Label log = Ui.label("", "mono", Styles.TEXT_MUTED);
        Subscription following = Subscription.combine(
                model.stages.subscribe(() -> steps.getChildren()
                        .setAll(IntStream.range(0, model.stages.size())
                                .mapToObj(this::stage)
                                .toList())),
                model.starter.log.subscribe(() -> log.setText(String.join(
                        "\n",
                        model.starter.log.subList(
                                Math.max(0, model.starter.log.size() - LOG_LINES), model.starter.log.size())))));
        Node card = Ui.page(
                Ui.card("Starting Pluto", steps, Ui.muted("The first start precompiles, and can take minutes."), log));
        card.parentProperty().subscribe((_, parent) -> {
            if (parent == null) {
                following.unsubscribe();
            }
        });
        return card;
    }

    private Node stage(int index) {
        boolean done = index < model.stages.size() - 1;
        Label label = Ui.label(model.stages.get(index) + (done ? "" : "…"));
        label.setGraphic(done ? Tone.GOOD.icon() : new FontIcon(Feather.LOADER));
        label.setGraphicTextGap(Space.S);
        return label;
    }

    private Node failure() {
        String[] parts = model.problem.get().split("\n", 2);
        VBox column = Ui.column(
                Space.M,
                new Banner(Tone.BAD, parts[0]),
                Ui.row(Space.S, Ui.button("Try again", Feather.PLAY, () -> model.start(false), Styles.ACCENT)));
        if (parts.length > 1) {
            ((HBox) column.getChildren().getLast())
                    .getChildren()
                    .add(Ui.button("Install Pluto again…", Feather.DOWNLOAD, () -> model.start(true)));
            var log = new TextArea(parts[1]);
            log.setEditable(false);
            log.setAccessibleText("The end of the log");
            column.getChildren().add(Ui.growing(Ui.styled(log, "mono")));
        }
        return Ui.styled(column, "page");
    }

    boolean hasUnsavedEdits() {
        return page != null && page.hasUnsavedEdits();
    }

    private void unlessEditsMatter(Runnable action) {
        if (!hasUnsavedEdits()) {
            action.run();
            return;
        }
        var question = new Question(
                "Drop the edits?",
                "Pluto saves a cell when it is run, and " + getText() + " has edited cells that were not.",
                "Drop them");
        question.onAnswer(agreed -> {
            if (agreed) {
                action.run();
            }
        });
        workspace.ask(question);
    }

    /// The tab stays while its session stops, and afterwards if that left something to say.
    void close() {
        boolean wasIdle = model.isIdle();
        model.stop(() -> {
            if (getTabPane() != null && (wasIdle || model.state.get() == State.STOPPED)) {
                getTabPane().getTabs().remove(this);
            }
        });
    }
}

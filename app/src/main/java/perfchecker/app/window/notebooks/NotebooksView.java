package perfchecker.app.window.notebooks;

import atlantafx.base.theme.Styles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.session.SessionTabs;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.Pickers;
import perfchecker.app.window.ui.Question;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.ui.Wording;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.TextFiles;
import perfchecker.core.usecase.Notebooks;

/// The Notebooks screen: a tab with the recent notebooks, and one for each open notebook.
public final class NotebooksView extends BorderPane {
    private final Workspace workspace;
    private final Overlay overlay;
    private final Tab home = new Tab("Recent");
    private final TabPane tabs = new TabPane(home);
    private final Notebooks notebooks;
    private boolean editsDropped;
    private int readings;

    private record Listing(List<Path> recent, List<Path> others) {}

    public NotebooksView(Workspace workspace, Overlay overlay) {
        this.workspace = workspace;
        this.overlay = overlay;
        this.notebooks = workspace.useCases().notebooks();
        home.setClosable(false);
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.ALL_TABS);
        SessionTabs.dress(this, tabs);
        tabs.getTabs().subscribe(this::reload);
        home.selectedProperty().subscribe(_ -> reload());
        workspace.whenClosed(() -> opened().forEach(tab -> tab.model.stop(() -> {})));
        overlay.getScene().getWindow().addEventFilter(WindowEvent.WINDOW_CLOSE_REQUEST, this::protectEdits);
    }

    private Stream<NotebookTab> opened() {
        return tabs.getTabs().stream().filter(NotebookTab.class::isInstance).map(NotebookTab.class::cast);
    }

    private Optional<NotebookTab> tabOf(Path file) {
        return opened().filter(tab -> tab.model.followMoves().equals(file)).findFirst();
    }

    private void reload() {
        Path root = workspace.root();
        List<Path> open = opened().map(tab -> tab.model.followMoves()).toList();
        int reading = ++readings;
        Supplier<Listing> read = () -> {
            List<Path> recent = Stream.concat(notebooks.recent(root).stream(), open.stream())
                    .distinct()
                    .toList();
            return new Listing(
                    recent,
                    notebooks.inPackage(root).stream()
                            .filter(file -> !recent.contains(file))
                            .toList());
        };
        workspace.load(read, listing -> {
            if (reading == readings) {
                home.setContent(homePage(listing));
            }
        });
    }

    private Node homePage(Listing listing) {
        HBox actions = Ui.row(
                Space.S,
                Ui.button(
                        "New notebook…",
                        Feather.PLUS,
                        () -> new NewNotebookDialog(workspace, overlay, this::open).open(),
                        Styles.ACCENT),
                Ui.button(
                        "Open a notebook…",
                        Feather.FOLDER,
                        () -> Pickers.fileToOpen(this).ifPresent(this::open)));
        if (listing.recent.isEmpty() && listing.others.isEmpty()) {
            actions.setAlignment(Pos.CENTER);
            return Ui.emptyState(
                    Feather.BOOK_OPEN,
                    "No notebooks yet",
                    "A Pluto notebook launches measurements, and gives your own cells their samples. Pluto is installed in "
                            + Notebooks.ENVIRONMENT + " when you agree.",
                    actions);
        }
        var parts = new ArrayList<Node>(List.of(actions));
        if (!listing.recent.isEmpty()) {
            parts.add(Ui.card(
                    "Recent notebooks",
                    listing.recent.stream().map(this::recentRow).toArray(Node[]::new)));
        }
        if (!listing.others.isEmpty()) {
            parts.add(Ui.card(
                    "In " + Notebooks.USUAL_FOLDER,
                    listing.others.stream()
                            .map(file -> Ui.row(Space.S, opener(file)))
                            .toArray(Node[]::new)));
        }
        return Ui.page(parts.toArray(Node[]::new));
    }

    private Button opener(Path file) {
        String name = file.startsWith(workspace.root())
                ? workspace.root().relativize(file).toString()
                : Wording.path(file);
        return Ui.growing(Ui.button(name, Feather.BOOK, () -> open(file), "entry"));
    }

    private Node recentRow(Path file) {
        Button open = opener(file);
        Optional<NotebookTab> live = tabOf(file).filter(tab -> !tab.model.isIdle());
        Button other = live.map(tab -> Ui.button("Shut down…", () -> askToShutDown(tab), Styles.SMALL))
                .orElseGet(() -> Ui.button("Remove from list", () -> forget(file), Styles.SMALL));
        other.setAccessibleText(other.getText() + " " + open.getText());
        HBox row = Ui.row(Space.S, open, other);
        live.ifPresent(_ -> row.getChildren().add(1, Ui.rigid(Ui.chip(Feather.ACTIVITY, "Running"))));
        return row;
    }

    private void forget(Path file) {
        Path root = workspace.root();
        tabOf(file).ifPresent(NotebookTab::close);
        workspace
                .services
                .background()
                .perform(() -> notebooks.forget(root, file), this::reload, workspace.problem::set);
    }

    private void askToShutDown(NotebookTab tab) {
        String edits = tab.hasUnsavedEdits() ? " Its edited cells that were not run are lost too." : "";
        var question = new Question(
                "Shut down " + tab.getText() + "?",
                "Its measurements are cancelled and its variables are lost. The file stays." + edits,
                "Shut down");
        question.onAnswer(agreed -> {
            if (agreed) {
                tab.close();
            }
        });
        workspace.ask(question);
    }

    /// Two servers on one file would overwrite each other's saves, so a link leads to the same tab.
    private void open(Path chosen) {
        workspace.load(() -> realPath(chosen), file -> {
            NotebookTab tab = tabOf(file).orElseGet(() -> addTab(file));
            tabs.getSelectionModel().select(tab);
            tab.model.start(false);
        });
    }

    private static Path realPath(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException e) {
            throw TextFiles.unreadable(file, e);
        }
    }

    private NotebookTab addTab(Path file) {
        var tab = new NotebookTab(workspace, overlay, new NotebookViewModel(workspace, file));
        tab.model.state.subscribe(this::reload);
        tabs.getTabs().add(tab);
        return tab;
    }

    private void protectEdits(WindowEvent request) {
        if (editsDropped || opened().noneMatch(NotebookTab::hasUnsavedEdits)) {
            editsDropped = false;
            return;
        }
        request.consume();
        Window window = overlay.getScene().getWindow();
        var question = new Question(
                "Close without saving?",
                "A notebook has edited cells that were not run, and Pluto saves a cell only when it is.",
                "Drop them and close");
        workspace.ask(question);
        question.onAnswer(agreed -> {
            if (agreed) {
                editsDropped = true;
                window.fireEvent(new WindowEvent(window, WindowEvent.WINDOW_CLOSE_REQUEST));
            }
        });
    }
}

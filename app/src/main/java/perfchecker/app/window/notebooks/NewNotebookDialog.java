package perfchecker.app.window.notebooks;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.Dialogs;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.Pickers;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Ui;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.usecase.Notebooks;

/// Asks what a new notebook is for and where it goes, and writes it.
final class NewNotebookDialog {
    private static final String FOLDER = Notebooks.USUAL_FOLDER + "/";

    private final Workspace workspace;
    private final Overlay overlay;
    private final Consumer<Path> onCreated;
    private final ComboBox<Notebooks.Kind> kind =
            Pickers.box("Notebook kind", List.of(Notebooks.Kind.values()), Notebooks.Kind::title);
    private final StringProperty path = new SimpleStringProperty("");
    private final StringProperty problem = new SimpleStringProperty("");
    private final TextField file = Ui.textField("notebook-file", path, "");
    private final VBox dialog;

    NewNotebookDialog(Workspace workspace, Overlay overlay, Consumer<Path> onCreated) {
        this.workspace = workspace;
        this.overlay = overlay;
        this.onCreated = onCreated;
        Label purpose = Ui.muted("");
        kind.valueProperty().subscribe(chosen -> {
            boolean suite = chosen == Notebooks.Kind.SUITE;
            purpose.setText(
                    suite
                            ? "Measures the runs that you select from the feature suite."
                            : "Runs, diagnoses and compares the catalog's scenarios.");
            if (path.get().matches("|" + FOLDER + "(performance|investigation)\\.jl")) {
                path.set(FOLDER + (suite ? "performance.jl" : "investigation.jl"));
            }
        });
        file.setOnAction(_ -> create());
        dialog = Dialogs.frame(
                "New notebook",
                Ui.column(Space.M, Ui.field("Kind", kind), purpose, Ui.field("File", file), Banner.forProblem(problem)),
                Ui.button("Cancel", overlay::dismiss),
                Ui.button("Create", this::create, Styles.ACCENT));
    }

    void open() {
        overlay.open(dialog, kind, () -> {});
    }

    private void create() {
        Path root = workspace.root();
        Notebooks.Kind chosen = kind.getValue();
        String name = path.get().strip();
        Supplier<Path> write = () -> {
            Path created = root.resolve(name).normalize();
            workspace.useCases().notebooks().create(chosen, root, created);
            return created;
        };
        workspace
                .services
                .background()
                .run(
                        write,
                        created -> {
                            overlay.close(dialog);
                            onCreated.accept(created);
                        },
                        problem::set);
    }
}

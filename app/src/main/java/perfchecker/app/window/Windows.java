package perfchecker.app.window;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import perfchecker.app.window.profiles.ProfilesView;
import perfchecker.app.window.profiles.ProfilesViewModel;
import perfchecker.app.window.runs.RunsView;
import perfchecker.app.window.runs.RunsViewModel;
import perfchecker.app.window.shell.Shell;
import perfchecker.app.window.ui.Dialogs;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.Question;
import perfchecker.app.window.welcome.WelcomeView;
import perfchecker.app.window.welcome.WelcomeViewModel;
import perfchecker.app.window.workspace.Opening;
import perfchecker.app.window.workspace.Place;
import perfchecker.app.window.workspace.Services;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.profile.ProfileFiles;

/// Opens and closes the windows: one for each folder, and the welcome screen. Use it on the FX thread.
public final class Windows {
    private final Services services;
    private final Runnable onLastClosed;
    private final Stages stages;
    private final Map<Path, FolderWindow> folders = new HashMap<>();
    private final WelcomeViewModel welcome;
    private @Nullable Stage welcomeStage;
    private int resultWindows;

    private record FolderWindow(Stage stage, Workspace workspace) {}

    public Windows(Services services, Runnable onLastClosed) {
        this.services = services;
        this.onLastClosed = onLastClosed;
        this.stages = new Stages(services.state());
        this.welcome = new WelcomeViewModel(services, this::show, this::showResults);
        services.state().theme.subscribe(services::saveState);
        welcome.problem.subscribe((_, problem) -> {
            if (!problem.isEmpty()) {
                showWelcome();
            }
        });
    }

    /// Opens a window, or brings it to the front.
    ///
    /// @param folder null for the welcome screen
    /// @param place null for the usual screen
    /// @param comparison started at once, when not null
    public void start(@Nullable Path folder, @Nullable Place place, @Nullable JudgeRequest comparison) {
        if (folder == null) {
            showWelcome();
        } else {
            welcome.open(folder, place, comparison);
        }
    }

    /// Opens a folder whose reading is under way.
    void start(Path folder, CompletableFuture<Optional<Opening>> reading) {
        welcome.open(folder, reading::join);
    }

    private void showWelcome() {
        Stage stage = welcomeStage;
        if (stage == null) {
            stage = stages.create("PerfChecker Workbench", new WelcomeView(welcome), welcome::open);
            stage.setOnHidden(_ -> {
                welcomeStage = null;
                afterClose();
            });
            welcomeStage = stage;
        }
        raise(stage);
    }

    private void show(Opening opening) {
        FolderWindow window = folders.computeIfAbsent(opening.summary().root(), _ -> create(opening));
        if (opening.place() != null) {
            window.workspace().place.set(opening.place());
        }
        raise(window.stage());
        if (welcomeStage != null) {
            welcomeStage.close();
        }
        if (opening.comparison() != null) {
            window.workspace().comparisons.startAsked(opening.comparison());
        }
    }

    private FolderWindow create(Opening opening) {
        var overlay = new Overlay();
        var workspace = new Workspace(services, opening, question -> Dialogs.ask(overlay, question));
        Stage stage = stages.create(opening.summary().name() + " – PerfChecker Workbench", overlay, welcome::open);
        new Shell(workspace, overlay, this::showWelcome).install();
        stage.focusedProperty().subscribe((_, focused) -> {
            if (focused && !workspace.jobs.running.get()) {
                workspace.refresh();
            }
        });
        stage.setOnCloseRequest(event -> {
            if (workspace.unsavedEdits.get()) {
                event.consume();
                askBeforeClosing(stage, overlay);
            }
        });
        stage.setOnHidden(_ -> {
            workspace.close();
            folders.remove(workspace.root());
            afterClose();
        });
        return new FolderWindow(stage, workspace);
    }

    private static void askBeforeClosing(Stage stage, Overlay overlay) {
        var question = new Question(
                "Close without saving?", "A suite or a draft has edits that are not saved.", "Drop them and close");
        Dialogs.ask(overlay, question);
        question.onAnswer(agreed -> {
            if (agreed) {
                stage.hide();
            }
        });
    }

    /// A bundle, a report folder or a profile gets a window of its own, which needs no package.
    private void showResults(Path place) {
        var overlay = new Overlay();
        Stage stage = stages.create(place.getFileName() + " – PerfChecker Workbench", overlay, welcome::open);
        if (ProfileFiles.isProfile(place)) {
            var profiles = new ProfilesViewModel(services, Optional.empty());
            overlay.setContent(new ProfilesView(profiles, overlay));
            profiles.open(place);
        } else {
            var runs = new RunsViewModel(services.background(), List::of);
            overlay.setContent(new RunsView(runs));
            runs.show(place);
        }
        stage.setOnHidden(_ -> {
            resultWindows--;
            afterClose();
        });
        resultWindows++;
        raise(stage);
        if (welcomeStage != null) {
            welcomeStage.close();
        }
    }

    private static void raise(Stage stage) {
        stage.show();
        stage.setIconified(false);
        stage.toFront();
    }

    private void afterClose() {
        services.saveState();
        if (folders.isEmpty() && resultWindows == 0 && welcomeStage == null) {
            onLastClosed.run();
        }
    }
}

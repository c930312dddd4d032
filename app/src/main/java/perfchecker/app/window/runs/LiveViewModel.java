package perfchecker.app.window.runs;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.StringProperty;
import perfchecker.app.window.jobs.JobsViewModel;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.provider.LiveGame;

/// Measures the live graphics of a workspace that is a game.
final class LiveViewModel {
    /// Empty where the workspace is no game.
    final ObjectProperty<List<String>> qualities = new SimpleObjectProperty<>(List.of());

    final Workspace workspace;

    private final Consumer<Path> show;
    private final StringProperty problem;

    LiveViewModel(Workspace workspace, Consumer<Path> show, StringProperty problem) {
        this.workspace = workspace;
        this.show = show;
        this.problem = problem;
    }

    void reload() {
        var game = new LiveGame(workspace.root());
        workspace
                .services
                .background()
                .run(() -> game.isPresent() ? game.qualities() : List.<String>of(), qualities::set, cause -> {
                    qualities.set(List.of());
                    problem.set("Live graphics cannot be measured. " + cause);
                });
    }

    void measure(String quality) {
        var game = new LiveGame(workspace.root());
        workspace.beforeJob(() -> {
            problem.set("");
            workspace.jobs.start(
                    "Measuring live graphics at " + quality,
                    job -> workspace.useCases().instruments().providers().live(game, quality, job),
                    new JobsViewModel.Listener<>(_ -> {}, show, problem::set));
        });
    }
}

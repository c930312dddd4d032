package perfchecker.app.window.welcome;

import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import perfchecker.app.window.ui.Wording;
import perfchecker.app.window.workspace.Opening;
import perfchecker.app.window.workspace.Place;
import perfchecker.app.window.workspace.Services;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.profile.ProfileFiles;
import perfchecker.core.store.SavedRuns;
import perfchecker.core.usecase.Proposals;
import perfchecker.core.usecase.UseCases;

/// Reads a folder, and hands it over for a window or tells why it cannot be opened.
public final class WelcomeViewModel {
    public final StringProperty problem = new SimpleStringProperty("");
    final StringProperty activity = new SimpleStringProperty("");
    final ObservableList<Path> recentFolders;

    private final Services services;
    private final Consumer<Opening> onOpened;

    private final Consumer<Path> onResults;

    /// `onResults` gets what is a bundle or a report folder, and no package.
    public WelcomeViewModel(Services services, Consumer<Opening> onOpened, Consumer<Path> onResults) {
        this.onResults = onResults;
        this.services = services;
        this.onOpened = onOpened;
        this.recentFolders = services.state().recentFolders;
    }

    public void open(Path folder) {
        open(folder, null, null);
    }

    public void open(Path folder, @Nullable Place place, @Nullable JudgeRequest comparison) {
        services.background()
                .run(
                        () -> ProfileFiles.isProfile(folder) || SavedRuns.holdsResults(folder),
                        isResults -> {
                            if (isResults) {
                                onResults.accept(folder);
                            } else {
                                run("Opening " + Wording.path(folder) + "…", () -> read(folder, place, comparison));
                            }
                        },
                        problem::set);
    }

    void tryDemo() {
        run("Creating the example package…", () -> {
            JudgeRequest request = services.useCases().demo().create();
            return read(request.root(), null, request);
        });
    }

    void forget(Path folder) {
        recentFolders.remove(folder);
        services.saveState();
    }

    private Opening read(Path folder, @Nullable Place place, @Nullable JudgeRequest comparison) {
        UseCases useCases = services.useCases();
        // This comes first, since the file that is half replaced may be Project.toml.
        String notice = Proposals.wasInterrupted(folder)
                ? useCases.proposals().recover(folder).orElse("")
                : "";
        return new Opening(
                useCases.inspect().summarize(folder), useCases.settings().load(), place, comparison, notice);
    }

    private void run(String description, Supplier<Opening> work) {
        problem.set("");
        activity.set(description);
        Consumer<Opening> opened = opening -> {
            activity.set("");
            onOpened.accept(opening);
        };
        services.background().run(work, opened, message -> {
            activity.set("");
            problem.set(message);
        });
    }
}

package perfchecker.app.window.welcome;

import java.nio.file.Path;
import java.util.Optional;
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
        open(folder, () -> Opening.read(services.useCases(), folder, place, comparison));
    }

    /// `reading` is [Opening#read], which may be under way already.
    public void open(Path folder, Supplier<Optional<Opening>> reading) {
        run(
                "Opening " + Wording.path(folder) + "…",
                reading,
                opening -> opening.ifPresentOrElse(onOpened, () -> onResults.accept(folder)));
    }

    void tryDemo() {
        Supplier<Opening> creating = () -> {
            JudgeRequest request = services.useCases().demo().create();
            return Opening.ofPackage(services.useCases(), request.root(), null, request);
        };
        run("Creating the example package…", creating, onOpened);
    }

    void forget(Path folder) {
        recentFolders.remove(folder);
        services.saveState();
    }

    private <T> void run(String description, Supplier<T> work, Consumer<T> then) {
        problem.set("");
        activity.set(description);
        Consumer<T> opened = result -> {
            activity.set("");
            then.accept(result);
        };
        services.background().run(work, opened, message -> {
            activity.set("");
            problem.set(message);
        });
    }
}

package perfchecker.app.window.workspace;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;
import perfchecker.app.window.jobs.JobsViewModel;
import perfchecker.app.window.ui.Question;
import perfchecker.app.window.ui.Wording;
import perfchecker.core.investigation.ExperimentChooser;
import perfchecker.core.settings.FolderSettings;
import perfchecker.core.settings.Settings;
import perfchecker.core.settings.SettingsStore;
import perfchecker.core.usecase.InspectPackage.Summary;
import perfchecker.core.usecase.UseCases;

/// One open package: what is known of it, its settings, and the gate that its jobs pass.
public final class Workspace {
    public final Services services;
    public final ObjectProperty<Summary> summary;
    public final ObjectProperty<Settings> settings;
    public final ObjectProperty<Place> place;
    /// The last thing that went wrong; empty for none.
    public final StringProperty problem = new SimpleStringProperty("");
    /// Whether closing the window would lose something.
    public final BooleanProperty unsavedEdits = new SimpleBooleanProperty();

    /// Counts the times that other programs may have changed the package's files.
    public final IntegerProperty refreshes = new SimpleIntegerProperty();

    /// What the terminal is asked to open; it resets this to null when it has.
    public final ObjectProperty<@Nullable ReplRequest> replRequest = new SimpleObjectProperty<>();

    /// The advisor that this window is connected to. Jobs ask for it on their own thread.
    public volatile Supplier<Optional<ExperimentChooser>> connectedChooser = Optional::empty;

    public final JobsViewModel jobs;
    public final Comparisons comparisons;

    private final Consumer<Question> ask;
    private final List<Runnable> closers = new ArrayList<>();
    private final List<ObservableValue<Boolean>> guards = new ArrayList<>();
    private boolean closed;

    public Workspace(Services services, Opening opening, Consumer<Question> ask) {
        this.services = services;
        this.ask = ask;
        summary = new SimpleObjectProperty<>(opening.summary());
        settings = new SimpleObjectProperty<>(opening.settings());
        jobs = new JobsViewModel(services.background(), ask);

        problem.set(opening.notice());
        boolean known = opening.comparison() != null
                || folderSettings().trusted()
                || services.state().recentFolders.contains(root());
        place = new SimpleObjectProperty<>(
                Objects.requireNonNullElse(opening.place(), known ? Place.OVERVIEW : Place.WIZARD));
        // A folder counts as known once its wizard has been finished or skipped.
        place.subscribe(shown -> {
            if (shown != Place.WIZARD && services.state().addRecent(root())) {
                services.saveState();
            }
        });
        comparisons = new Comparisons(this, opening.latest());
        comparisons.reload();
    }

    public Path root() {
        return summary.get().root();
    }

    public UseCases useCases() {
        return services.useCases();
    }

    public FolderSettings folderSettings() {
        return settings.get().forFolder(root());
    }

    /// Reads the package, the settings and the history again, since other programs change them.
    public void refresh() {
        Path root = root();
        load(() -> useCases().inspect().summarize(root), fresh -> setIfChanged(summary, fresh));
        load(useCases().settings()::load, fresh -> setIfChanged(settings, fresh));
        refreshes.set(refreshes.get() + 1);
        comparisons.reload();
    }

    private static <T> void setIfChanged(ObjectProperty<T> property, T value) {
        if (!value.equals(property.get())) {
            property.set(value);
        }
    }

    /// Runs short work that starts none of the package's code. A failure becomes the [#problem].
    public <T> void load(Supplier<T> work, Consumer<T> onResult) {
        services.background().run(work, onResult, problem::set);
    }

    public void updateSettings(UnaryOperator<Settings> change, Runnable then, Consumer<String> onProblem) {
        SettingsStore store = useCases().settings();
        Supplier<Settings> update = () -> {
            store.update(change);
            return store.load();
        };
        Consumer<Settings> adopt = saved -> {
            settings.set(saved);
            then.run();
        };
        services.background().run(update, adopt, onProblem);
    }

    /// A change of the settings that touches this folder's part only.
    public UnaryOperator<Settings> inFolder(UnaryOperator<FolderSettings> change) {
        Path root = root();
        return all -> {
            var folders = new HashMap<>(all.folders());
            folders.put(root, change.apply(all.forFolder(root)));
            return new Settings(all.julia(), all.cacheLimitBytes(), Map.copyOf(folders));
        };
    }

    /// Runs `action` once the user allows this folder's code to run, which is asked until the first yes.
    public void whenTrusted(Runnable action, Runnable onRefusal) {
        if (folderSettings().trusted()) {
            action.run();
            return;
        }
        var question = new Question(
                "Run the code of " + summary.get().name() + "?",
                "Measuring runs the Julia code in " + Wording.path(root()) + ", of each revision that you compare,"
                        + " with your rights. Allow it only if you trust its authors. Settings can take this back.",
                "Trust and run");
        question.onAnswer(allowed -> {
            if (allowed) {
                trust(action);
            } else {
                onRefusal.run();
            }
        });
        ask.accept(question);
    }

    void trust(Runnable then) {
        updateSettings(inFolder(folder -> new FolderSettings(true, folder.options())), then, problem::set);
    }

    /// Calls `start` when a job may begin: the folder is trusted, its window is open and no other job runs.
    public void beforeJob(Runnable start) {
        Runnable ifFree = () -> {
            if (jobs.running.get()) {
                problem.set("A job is running, and two would disturb each other's timings. Wait for it or cancel it.");
            } else if (!closed) {
                problem.set("");
                start.run();
            }
        };
        whenTrusted(ifFree, () -> {});
    }

    /// While `unsaved` holds, closing the window asks first.
    public void guardEdits(ObservableValue<Boolean> unsaved) {
        guards.add(unsaved);
        unsavedEdits.bind(Bindings.createBooleanBinding(
                () -> guards.stream().anyMatch(ObservableValue::getValue), guards.toArray(ObservableValue[]::new)));
    }

    public void ask(Question question) {
        ask.accept(question);
    }

    public void openInRepl(ReplRequest request) {
        place.set(Place.TERMINAL);
        replRequest.set(request);
    }

    /// Runs `closer` on the FX thread when the window closes.
    public void whenClosed(Runnable closer) {
        closers.add(closer);
    }

    public void close() {
        closers.forEach(Runnable::run);
        closed = true;
        comparisons.watcher.enabled.set(false);
        jobs.cancel();
    }
}

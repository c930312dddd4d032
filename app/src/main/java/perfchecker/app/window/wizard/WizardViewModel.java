package perfchecker.app.window.wizard;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.jspecify.annotations.Nullable;
import perfchecker.app.window.jobs.JobsViewModel;
import perfchecker.app.window.ui.Wording;
import perfchecker.app.window.workload.ExpressionForm;
import perfchecker.app.window.workspace.JuliaProjects;
import perfchecker.app.window.workspace.Place;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.Job;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Expression;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.settings.FolderSettings;
import perfchecker.core.settings.Settings;
import perfchecker.core.usecase.SetUpPackage.FileChange;

/// The user's answers, and what each step does with them.
public final class WizardViewModel {
    final Workspace workspace;
    final ObjectProperty<Step> step = new SimpleObjectProperty<>(Step.JULIA);
    final BooleanProperty busy = new SimpleBooleanProperty();
    final StringProperty problem = new SimpleStringProperty("");
    final ObjectProperty<Optional<JuliaRuntime>> julia = new SimpleObjectProperty<>(Optional.empty());
    final StringProperty juliaPath = new SimpleStringProperty("");
    final ExpressionForm starter = new ExpressionForm();
    final ObjectProperty<Environment> environment = new SimpleObjectProperty<>(Environment.JUST_JULIA);
    final Map<Collector, BooleanProperty> optionalPackages = new EnumMap<>(Collector.class);
    final StringProperty existingProject = new SimpleStringProperty("");
    final ObservableList<FileChange> plan = FXCollections.observableArrayList();

    private List<FileChange> scenarioFiles = List.of();
    private @Nullable Path chosenJulia;
    private @Nullable Path chosenProject;

    enum Environment {
        JUST_JULIA,
        CREATE,
        EXISTING
    }

    public WizardViewModel(Workspace workspace) {
        this.workspace = workspace;
        Arrays.stream(Collector.values())
                .filter(collector -> collector.juliaPackage().isPresent())
                .forEach(collector ->
                        optionalPackages.put(collector, new SimpleBooleanProperty(collector == Collector.BENCHMARK)));
        Path project = workspace.folderSettings().options().project();
        if (project != null) {
            environment.set(Environment.EXISTING);
            existingProject.set(project.toString());
        }
        findJulia();
    }

    /// Tries the typed path, or else searches.
    void findJulia() {
        String typed = juliaPath.get();
        Path root = workspace.root();
        julia.set(Optional.empty());
        run(() -> workspace.useCases().inspect().findJulia(Wording.typedPath(typed, root)), found -> {
            chosenJulia = Wording.typedPath(typed, root);
            julia.set(Optional.of(found));
        });
    }

    void back() {
        problem.set("");
        step.set(step.get().previous());
    }

    void next() {
        switch (step.get()) {
            case JULIA -> storeJulia();
            case WORKLOADS -> planScenario();
            case ENVIRONMENT -> review();
            case REVIEW -> finish();
        }
    }

    void skip() {
        workspace.place.set(Place.OVERVIEW);
    }

    /// Says which Julia project the choice would change.
    String projectEffect() {
        return switch (environment.get()) {
            case JUST_JULIA -> "No Julia project is changed, and nothing is installed.";
            case CREATE ->
                "The Julia project " + Wording.path(workspace.root().resolve("perf"))
                        + " is changed, and no other. You are asked before any download.";
            case EXISTING -> "The Julia project " + chosenProject + " is only read.";
        };
    }

    private void storeJulia() {
        Path executable = chosenJulia;
        if (executable == null) {
            step.set(Step.WORKLOADS);
        } else {
            workspace.updateSettings(
                    all -> new Settings(executable, all.cacheLimitBytes(), all.folders()),
                    () -> step.set(Step.WORKLOADS),
                    problem::set);
        }
    }

    private void planScenario() {
        Path root = workspace.root();
        boolean wanted = !starter.blank.get();
        String name = starter.name.get().strip();
        Expression expression = starter.expression();
        Supplier<List<FileChange>> planner =
                () -> wanted ? workspace.useCases().setUp().planScenario(root, name, expression) : List.of();
        run(planner, changes -> {
            scenarioFiles = changes;
            step.set(Step.ENVIRONMENT);
        });
    }

    private void review() {
        Path root = workspace.root();
        Environment choice = environment.get();
        String typedProject = choice == Environment.EXISTING ? existingProject.get() : "";
        if (choice == Environment.EXISTING && typedProject.isBlank()) {
            problem.set("Type or browse to the folder of the Julia project to use.");
            return;
        }
        List<Collector> ticked = optionalPackages.entrySet().stream()
                .filter(entry -> entry.getValue().get())
                .map(Map.Entry::getKey)
                .toList();
        var changes = new ArrayList<>(scenarioFiles);
        Supplier<List<FileChange>> all = () -> {
            JuliaProjects.check(Wording.typedPath(typedProject, root));

            if (choice == Environment.CREATE) {
                changes.addAll(workspace.useCases().setUp().planEnvironment(root, ticked));
            }
            return changes;
        };
        run(all, planned -> {
            chosenProject = Wording.typedPath(typedProject, root);
            plan.setAll(planned);
            step.set(Step.REVIEW);
        });
    }

    private void finish() {
        List<FileChange> changes = List.copyOf(plan);
        Path project = chosenProject;
        UnaryOperator<Settings> useProject = workspace.inFolder(folder -> {
            MeasureOptions old = folder.options();
            return new FolderSettings(
                    folder.trusted(),
                    new MeasureOptions(
                            old.tolerance(), old.budget(), old.timeout(), old.threads(), old.collector(), project));
        });
        Supplier<Settings> write = () -> {
            workspace.useCases().setUp().apply(changes);
            workspace.useCases().settings().update(useProject);
            return workspace.useCases().settings().load();
        };
        run(write, saved -> {
            workspace.settings.set(saved);
            workspace.refresh();
            workspace.place.set(Place.OVERVIEW);
            if (environment.get() == Environment.CREATE) {
                workspace.beforeJob(this::install);
            }
        });
    }

    private void install() {
        Path root = workspace.root();
        Function<Job, Path> work = job -> {
            workspace.useCases().setUp().installEnvironment(root, job);
            return root;
        };
        workspace.jobs.start(
                "Installing the packages of perf/Project.toml",
                work,
                new JobsViewModel.Listener<>(_ -> {}, _ -> workspace.refresh(), workspace.problem::set));
    }

    private <T> void run(Supplier<T> work, Consumer<T> onResult) {
        problem.set("");
        busy.set(true);
        Consumer<T> succeed = result -> {
            busy.set(false);
            onResult.accept(result);
        };
        workspace.services.background().run(work, succeed, message -> {
            busy.set(false);
            problem.set(message);
        });
    }
}

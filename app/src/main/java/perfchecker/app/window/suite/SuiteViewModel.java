package perfchecker.app.window.suite;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import perfchecker.app.window.jobs.JobsViewModel;
import perfchecker.app.window.ui.Wording;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.Job;
import perfchecker.core.Progress;
import perfchecker.core.compare.Limits;
import perfchecker.core.settings.SuiteSettings;
import perfchecker.core.suite.Arrangement;
import perfchecker.core.suite.LiveStatuses;
import perfchecker.core.suite.Plan;
import perfchecker.core.suite.PlannedRun;
import perfchecker.core.suite.Profile;
import perfchecker.core.suite.SuiteEvent;
import perfchecker.core.suite.UiConfig;
import perfchecker.core.usecase.Suites;

/// Plans a package's suite, keeps the edits to it, saves them and runs it.
public final class SuiteViewModel {
    final Workspace workspace;
    final Edits edits = new Edits();
    final ObjectProperty<Optional<SuiteFiles>> files = new SimpleObjectProperty<>(Optional.empty());
    final ObjectProperty<Optional<Suites.Controller>> controller = new SimpleObjectProperty<>(Optional.empty());
    final StringProperty problem = new SimpleStringProperty("");

    /// What the user should know about the plan or the last run.
    final StringProperty notice = new SimpleStringProperty("");

    /// Whether another program has changed the configuration under unsaved edits.
    final BooleanProperty conflict = new SimpleBooleanProperty();

    /// Counts the changes of [#statuses].
    final IntegerProperty statusChanges = new SimpleIntegerProperty();

    private final Consumer<Path> showRun;
    private LiveStatuses statuses = new LiveStatuses();

    /// `showRun` gets the bundle of a run that should be shown.
    public SuiteViewModel(Workspace workspace, Consumer<Path> showRun) {
        this.workspace = workspace;
        this.showRun = showRun;
        workspace.guardEdits(edits.unsaved);
        workspace.refreshes.subscribe(this::noticeOutsideEdit);
        read(workspace.folderSettings().trusted() && !workspace.jobs.running.get());
    }

    LiveStatuses statuses() {
        return statuses;
    }

    private Suites suites() {
        return workspace.useCases().suites();
    }

    /// Drops the edits, and reads and plans everything anew.
    void reload() {
        read(true);
    }

    private void read(boolean thenPlan) {
        problem.set("");
        conflict.set(false);
        Path root = workspace.root();
        inBackground(() -> SuiteFiles.read(root), found -> {
            files.set(Optional.of(found));
            edits.start(Optional.empty());
            if (found.hasSuite() && thenPlan) {
                inBackground(found::config, config -> planWith(found, config, plan -> begin(config, plan)));
            }
        });
    }

    private void begin(UiConfig config, Plan plan) {
        Arrangement arrangement = Arrangement.of(plan, config);
        edits.start(Optional.of(new Draft(config, arrangement)));
        int unknown = config.runIds().size()
                - (config.hasSelection() ? arrangement.selected().size() : 0);
        notice.set(
                unknown == 0
                        ? ""
                        : "The saved selection has " + Wording.count(unknown, "run")
                                + " that this plan lacks. Saving drops them.");
    }

    private void planWith(SuiteFiles found, UiConfig config, Consumer<Plan> onPlan) {
        Suites.Request request = found.request(config);
        inBackground(() -> suites().controller(request), declared -> {
            controller.set(declared);
            if (declared.map(Suites.Controller::isUsable).orElse(true)) {
                startJob("Planning the suite", job -> suites().plan(request, job), onPlan);
            }
        });
    }

    /// Plans with a changed configuration, as one step that can be undone.
    ///
    /// @param wanted which of the runs that this adds are selected
    void replan(UnaryOperator<UiConfig> change, Predicate<PlannedRun> wanted) {
        withDraft((found, draft) -> {
            UiConfig config = change.apply(draft.config());
            planWith(
                    found,
                    config,
                    plan -> edits.draft
                            .get()
                            .ifPresent(latest -> edits.add(new Draft(
                                    change.apply(latest.config()),
                                    latest.arrangement().replanned(plan, wanted)))));
        });
    }

    /// Hands over the plan that has every release.
    void planAllReleases(Consumer<Plan> onPlan) {
        withDraft((found, draft) -> planWith(found, draft.config().withProfile(Profile.HISTORICAL), onPlan));
    }

    void createSuite() {
        Path root = workspace.root();
        inBackground(() -> suites().init(root, false), _ -> reload());
    }

    void installController() {
        controller
                .get()
                .ifPresent(declared -> startJob(
                        "Installing PerfChecker.jl",
                        job -> {
                            suites().install(declared, job);
                            return declared;
                        },
                        _ -> reload()));
    }

    void useBuiltinEngine(boolean builtin) {
        Path root = workspace.root();
        Supplier<SuiteSettings> save = () -> {
            SuiteSettings.saveEngine(root, builtin);
            return SuiteSettings.of(root);
        };
        inBackground(save, settings -> {
            files.set(files.get().map(found -> new SuiteFiles(root, settings, found.hasSuite(), found.configText())));
            if (edits.draft.get().isPresent()) {
                replan(UnaryOperator.identity(), _ -> true);
            } else {
                reload();
            }
        });
    }

    /// Unless `overwrite`, a file that another program has changed stays as it is.
    void save(boolean overwrite) {
        withDraft((found, draft) -> inBackground(
                () -> overwrite || !found.isStale()
                        ? Optional.of(found.saving(draft.toSave()))
                        : Optional.<SuiteFiles>empty(),
                written -> {
                    conflict.set(written.isEmpty());
                    if (written.isPresent()) {
                        files.set(written);
                        edits.markSaved(draft);
                    }
                }));
    }

    private void noticeOutsideEdit() {
        withDraft((found, _) -> inBackground(found::isStale, stale -> {
            if (stale && files.get().equals(Optional.of(found))) {
                if (edits.unsaved.get()) {
                    conflict.set(true);
                } else {
                    reload();
                }
            }
        }));
    }

    void runSelected() {
        withDraft((_, draft) -> run(draft.arrangement().order().stream()
                .filter(draft.arrangement()::isSelected)
                .toList()));
    }

    void runAll() {
        withDraft((_, draft) -> run(draft.arrangement().order()));
    }

    /// A target that cannot be set up costs only its own rows, so there is no preflight.
    void run(List<PlannedRun> runs) {
        withDraft((found, draft) -> {
            Suites.Request request = found.request(draft.toSave());
            var execution = new Suites.Execution(
                    runs.stream().map(PlannedRun::id).toList(),
                    found.settings().reports(),
                    false,
                    Limits.NONE,
                    null,
                    null);
            var live = new LiveStatuses();
            statuses = live;
            notice.set("");
            startJob(
                    "Running " + Wording.count(runs.size(), "run") + " of the suite",
                    job -> suites().run(request, execution, following(job, live)),
                    ending -> {
                        notice.set(String.join("\n", ending.remarks()));
                        if (ending.bundle() != null
                                && ending.passed()
                                && draft.config().opensAfterRun()) {
                            showRun.accept(ending.bundle());
                        }
                    });
        });
    }

    private static Job following(Job job, LiveStatuses live) {
        return job.withProgress(progress -> {
            if (progress instanceof Progress.Stepping(SuiteEvent event)) {
                live.follow(event);
            }
            job.progress().accept(progress);
        });
    }

    private <T> void startJob(String name, Function<Job, T> work, Consumer<T> onResult) {
        Runnable ended = () -> {
            statuses.stop();
            statusChanges.set(statusChanges.get() + 1);
        };
        workspace.beforeJob(() -> {
            problem.set("");
            workspace.jobs.start(
                    name,
                    work,
                    new JobsViewModel.Listener<>(
                            _ -> statusChanges.set(statusChanges.get() + 1),
                            result -> {
                                ended.run();
                                onResult.accept(result);
                            },
                            message -> {
                                ended.run();
                                problem.set(message);
                            }));
        });
    }

    private void withDraft(BiConsumer<SuiteFiles, Draft> action) {
        files.get().ifPresent(found -> edits.draft.get().ifPresent(draft -> action.accept(found, draft)));
    }

    <T> void inBackground(Supplier<T> work, Consumer<T> onResult) {
        workspace.services.background().run(work, onResult, problem::set);
    }
}

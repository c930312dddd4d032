package perfchecker.app.window.investigate;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.ObservableSet;
import org.jspecify.annotations.Nullable;
import perfchecker.app.window.jobs.JobsViewModel;
import perfchecker.app.window.ui.Wording;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Catalog;
import perfchecker.core.cases.Scenario;
import perfchecker.core.discovery.Discovery;
import perfchecker.core.investigation.ExperimentChooser;
import perfchecker.core.settings.VsCodeSettings;
import perfchecker.core.usecase.Advisor;
import perfchecker.core.usecase.Investigations;

/// The declared scenarios of a package, and the jobs that run them.
final class ScenariosViewModel {
    final Workspace workspace;
    final EvidenceViewModel evidence;
    final ObjectProperty<Part> part;
    final ObjectProperty<Optional<Discovery>> discovery = new SimpleObjectProperty<>(Optional.empty());
    final BooleanProperty reading = new SimpleBooleanProperty();
    final ObservableList<Scenario> scenarios = FXCollections.observableArrayList();
    /// Every scenario is ticked until the user says otherwise.
    final ObservableSet<CaseId> unticked = FXCollections.observableSet(new HashSet<>());
    final ObjectProperty<RunOptions> options = new SimpleObjectProperty<>(RunOptions.USUAL);

    ScenariosViewModel(Workspace workspace, EvidenceViewModel evidence, ObjectProperty<Part> part) {
        this.workspace = workspace;
        this.evidence = evidence;
        this.part = part;
        workspace.summary.subscribe(summary -> scenarios.setAll(summary.scenarios()));
        Path root = workspace.root();
        workspace.load(() -> RunOptions.suggestedBy(VsCodeSettings.of(root)), options::set);
    }

    /// Reads the tests, unless that has begun already.
    void discoverOnce() {
        if (discovery.get().isEmpty() && !reading.get()) {
            discover();
        }
    }

    void discover() {
        Path root = workspace.root();
        reading.set(true);
        workspace
                .services
                .background()
                .run(
                        () -> workspace.useCases().scenarios().discover(root, Job.unattended()),
                        found -> {
                            discovery.set(Optional.of(found));
                            reading.set(false);
                        },
                        problem -> {
                            workspace.problem.set(problem);
                            reading.set(false);
                        });
    }

    /// The scenarios whose factory is defined on each line of a file.
    Map<Integer, List<CaseId>> declarationsIn(Path source) {
        return discovery.get().stream()
                .flatMap(found -> found.declared().stream())
                .filter(one -> one.catalog().equals(Catalog.USUAL_PATH)
                        && one.scenario().source().equals(source))
                .collect(Collectors.groupingBy(
                        one -> Math.max(1, one.line()),
                        Collectors.mapping(one -> one.scenario().id(), Collectors.toList())));
    }

    List<CaseId> ticked() {
        return scenarios.stream()
                .map(Scenario::id)
                .filter(id -> !unticked.contains(id))
                .toList();
    }

    void measure(List<CaseId> ids) {
        RunOptions chosen = options.get();
        start("Measuring", ids, Part.SCENARIOS, (scope, job) -> investigations().measure(scope, chosen.samples(), job));
    }

    void diagnose(List<CaseId> ids) {
        RunOptions chosen = options.get();
        start(
                "Diagnosing",
                ids,
                Part.PROBLEMS,
                (scope, job) -> investigations().diagnose(scope, chosen.analyzers(), chosen.baseline(), job));
    }

    void investigate(List<CaseId> ids) {
        RunOptions chosen = options.get();
        start(
                "Investigating",
                ids,
                Part.ADVICE,
                (scope, job) -> investigations()
                        .investigate(
                                scope,
                                new Investigations.Plan(
                                        chosen.analyzers(), chosen.samples(), chosen.budget(), chooser(chosen)),
                                job));
    }

    private @Nullable ExperimentChooser chooser(RunOptions chosen) {
        if (!chosen.advisorChooses()) {
            return null;
        }
        Advisor advisor = workspace.useCases().advisor();
        return workspace
                .connectedChooser
                .get()
                .or(() -> advisor.saved().map(config -> advisor.chooser(config, workspace.root())))
                .orElseThrow(() -> new UserError(
                        "No advisor can choose the experiments. Connect one under Advisor, or untick it in Options."));
    }

    private Investigations investigations() {
        return workspace.useCases().investigations();
    }

    private void start(
            String verb,
            List<CaseId> ids,
            Part next,
            BiFunction<Investigations.Scope, Job, Investigations.Saved<?>> work) {
        if (ids.isEmpty()) {
            workspace.problem.set("Tick at least one scenario.");
            return;
        }
        RunOptions chosen = options.get();
        var scope = new Investigations.Scope(
                workspace.root().resolve(Catalog.USUAL_PATH), ids, null, chosen.threads(), chosen.timeout(), null);
        String subject = ids.size() == 1 ? ids.getFirst().label() : Wording.count(ids.size(), "scenario");
        workspace.beforeJob(() -> workspace.jobs.start(
                verb + " " + subject,
                job -> work.apply(scope, job).folder(),
                new JobsViewModel.Listener<Path>(
                        _ -> {}, folder -> evidence.adopt(folder, next), workspace.problem::set)));
    }
}

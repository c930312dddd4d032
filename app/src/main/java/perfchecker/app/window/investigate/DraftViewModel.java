package perfchecker.app.window.investigate;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import perfchecker.app.window.jobs.JobsViewModel;
import perfchecker.app.window.ui.Question;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Collector;
import perfchecker.core.discovery.Discovery;
import perfchecker.core.discovery.Draft;
import perfchecker.core.discovery.TestCandidate;
import perfchecker.core.measure.Correctness;
import perfchecker.core.measure.Measurement;
import perfchecker.core.measure.Status;
import perfchecker.core.paired.Robust;
import perfchecker.core.report.Units;

/// The draft that a proposal becomes, until it is adopted or discarded.
final class DraftViewModel {
    final ScenariosViewModel scenarios;
    final BooleanProperty open = new SimpleBooleanProperty();
    final StringProperty text = new SimpleStringProperty("");
    final StringProperty name = new SimpleStringProperty("");
    final StringProperty implementation = new SimpleStringProperty("");
    final StringProperty file = new SimpleStringProperty("");
    final StringProperty parameters = new SimpleStringProperty("");
    final StringProperty fixtures = new SimpleStringProperty("");
    final StringProperty requirements = new SimpleStringProperty("");
    final Map<Collector, BooleanProperty> collectors = new EnumMap<>(Collector.class);
    final StringProperty passed = new SimpleStringProperty("");
    final StringProperty problem = new SimpleStringProperty("");

    private final Workspace workspace;
    private @Nullable Draft first;

    DraftViewModel(ScenariosViewModel scenarios) {
        this.scenarios = scenarios;
        this.workspace = scenarios.workspace;
        Stream.of(Collector.values())
                .filter(collector -> collector != Collector.TIMER)
                .forEach(collector -> collectors.put(collector, new SimpleBooleanProperty()));
        workspace.guardEdits(open);
        text.subscribe(() -> passed.set(""));
        scenarios.discoverOnce();
    }

    void begin(TestCandidate candidate) {
        Path root = workspace.root();
        workspace.load(() -> workspace.useCases().scenarios().draft(root, candidate), draft -> {
            // A second click must not replace what was typed meanwhile.
            if (!open.get()) {
                show(draft);
            }
        });
    }

    private void show(Draft draft) {
        first = draft;
        text.set(draft.text());
        name.set(draft.id().id());
        implementation.set(draft.id().implementation());
        file.set(draft.file());
        parameters.set(draft.parameters());
        fixtures.set(String.join(", ", draft.fixtures()));
        requirements.set("");
        collectors.values().forEach(ticked -> ticked.set(false));
        problem.set("");
        open.set(true);
    }

    String reminders() {
        return first == null
                ? ""
                : "Still yours to decide: "
                        + String.join("; ", first.origin().missing()).toLowerCase(Locale.ROOT) + ".";
    }

    private Draft typed() {
        Draft start = requireNonNull(first);
        return new Draft(
                start.origin(),
                new CaseId(name.get().strip(), implementation.get().strip()),
                file.get().strip(),
                text.get(),
                start.factory(),
                parameters.get(),
                items(fixtures),
                collectors.entrySet().stream()
                        .filter(entry -> entry.getValue().get())
                        .map(Map.Entry::getKey)
                        .toList(),
                items(requirements));
    }

    private static List<String> items(StringProperty list) {
        return Arrays.stream(list.get().split(",", -1))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
    }

    void tryIt() {
        Draft draft = typed();
        Path root = workspace.root();
        workspace.beforeJob(() -> {
            problem.set("");
            passed.set("");
            workspace.jobs.start(
                    "Trying the draft",
                    job -> workspace.useCases().scenarios().tryDraft(root, draft, job),
                    new JobsViewModel.Listener<Measurement>(_ -> {}, this::report, problem::set));
        });
    }

    private void report(Measurement trial) {
        if (trial.status() != Status.COMPLETE) {
            problem.set("The draft did not pass: " + trial.message());
            return;
        }
        String oracle = trial.correctness() == Correctness.PASSED ? "Its check passed" : "It has no check";
        passed.set("It runs in about %s and allocates %s. %s."
                .formatted(
                        Units.time(Robust.median(trial.samples().nanos())),
                        Units.bytes(Robust.median(trial.samples().bytes())),
                        oracle));
    }

    void adopt() {
        Draft draft = typed();
        Discovery basis = scenarios.discovery.get().orElseThrow();
        workspace
                .services
                .background()
                .perform(
                        () -> workspace.useCases().scenarios().adopt(basis, draft),
                        () -> {
                            open.set(false);
                            workspace.refresh();
                            scenarios.discover();
                            scenarios.part.set(Part.SCENARIOS);
                        },
                        problem::set);
    }

    void discard() {
        var question = new Question("Discard this draft?", "It has not been saved anywhere.", "Discard the draft");
        question.onAnswer(agreed -> open.set(!agreed));
        workspace.ask(question);
    }
}

package perfchecker.app.usecase.investigate;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import perfchecker.app.usecase.RunCatalog;
import perfchecker.core.advice.Advice;
import perfchecker.core.advice.Recommendation;
import perfchecker.core.bundle.Bundle;
import perfchecker.core.bundle.BundleWriter;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Scenario;
import perfchecker.core.diagnosis.Analysis;
import perfchecker.core.diagnosis.Analyzer;
import perfchecker.core.diagnosis.Diagnosis;
import perfchecker.core.investigation.Experiment;
import perfchecker.core.investigation.ExperimentChooser;
import perfchecker.core.investigation.Investigation;
import perfchecker.core.investigation.Investigation.Ending;
import perfchecker.core.investigation.Investigation.Executed;
import perfchecker.core.investigation.Investigation.Unexecuted;
import perfchecker.core.report.ScenarioRunReport;
import perfchecker.core.store.ReportFiles;
import perfchecker.core.usecase.Investigations;
import perfchecker.core.usecase.ScenarioRunner;
import perfchecker.julia.control.Availability;
import tools.jackson.databind.JsonNode;

/// Carries out the experiments of one investigation, as far as its budgets allow.
final class Inquiry {
    private final Bench bench;
    private final Investigations.Plan plan;
    private final TimeBudget clock;
    private final List<Executed> executed = new ArrayList<>();
    private final List<Unexecuted> unexecuted = new ArrayList<>();
    private final List<Bundle> bundles = new ArrayList<>();
    private final List<Analysis> analyses = new ArrayList<>();
    private final List<JsonNode> decisions = new ArrayList<>();
    private @Nullable Duration firstUsefulAdvice;

    Inquiry(Bench bench, Investigations.Plan plan, TimeBudget clock) {
        this.bench = bench;
        this.plan = plan;
        this.clock = clock;
    }

    Investigation run(List<Experiment> menu) {
        var remaining = new ArrayList<Experiment>();
        // What cannot run uses up nothing.
        menu.forEach(experiment -> obstacle(experiment)
                .ifPresentOrElse(
                        cause -> unexecuted.add(new Unexecuted(experiment, cause)), () -> remaining.add(experiment)));
        Ending ending = workThrough(remaining);
        remaining.forEach(experiment -> unexecuted.add(new Unexecuted(experiment, reason(ending))));
        JsonNode runs = new ScenarioRunReport(bundles).toJson().path("runs");
        return new Investigation(
                ending,
                executed,
                unexecuted,
                runs,
                analyses,
                advice(),
                decisions,
                plan.budget(),
                clock.elapsed(),
                firstUsefulAdvice);
    }

    private Ending workThrough(List<Experiment> remaining) {
        int planned = Math.min(remaining.size(), plan.budget().experiments());
        while (!remaining.isEmpty() && executed.size() < planned && mayGoOn()) {
            Optional<Experiment> next = choose(remaining);
            if (next.isEmpty()) {
                return Ending.ADVISOR_STOPPED;
            }
            if (mayGoOn()) {
                clock.report(next.get().purpose(), (double) executed.size() / planned);
                remaining.remove(next.get());
                execute(next.get());
            }
        }
        if (clock.isCancelled()) {
            return Ending.CANCELLED;
        }
        return remaining.isEmpty() && !clock.isUp() ? Ending.COMPLETE : Ending.BUDGET_EXHAUSTED;
    }

    private boolean mayGoOn() {
        return !clock.isUp() && !clock.isCancelled();
    }

    /// A failed request, or an id that was not offered, falls back to the fixed order.
    private Optional<Experiment> choose(List<Experiment> remaining) {
        ExperimentChooser chooser = plan.chooser();
        if (chooser == null) {
            return Optional.of(remaining.getFirst());
        }
        ExperimentChooser.Decision decision = chooser.choose(advice(), List.copyOf(remaining), clock.job());
        decisions.add(decision.narrative());
        if (ExperimentChooser.STOP.equals(decision.experimentId())) {
            return Optional.empty();
        }
        return remaining.stream()
                .filter(experiment -> experiment.id().equals(decision.experimentId()))
                .findFirst()
                .or(() -> Optional.of(remaining.getFirst()));
    }

    private Optional<String> obstacle(Experiment experiment) {
        return switch (experiment.action()) {
            case Experiment.Analyse(Analyzer analyzer) -> bench.obstacle(experiment.scenario(), analyzer);
            case Experiment.Measure(Collector collector) ->
                Availability.obstacle(
                        bench.environment(),
                        Objects.requireNonNullElse(collector, Collector.TIMER),
                        experiment.scenario().requirements());
        };
    }

    private void execute(Experiment experiment) {
        Duration before = clock.elapsed();
        Path folder = bench.reports().resolve(experiment.id());
        boolean complete = switch (experiment.action()) {
            case Experiment.Measure(Collector collector) -> measure(experiment.scenario(), collector, folder);
            case Experiment.Analyse(Analyzer analyzer) -> analyse(experiment.scenario(), analyzer, folder);
        };
        executed.add(new Executed(experiment, complete, clock.elapsed().minus(before)));
        if (firstUsefulAdvice == null && advice().recommendations().stream().anyMatch(Recommendation::isAboutCode)) {
            firstUsefulAdvice = clock.elapsed();
        }
    }

    private boolean measure(Scenario scenario, @Nullable Collector collector, Path folder) {
        var options = new ScenarioRunner.Options(
                bench.project(),
                plan.samples(),
                bench.scope().threads(),
                bench.scope().timeout());
        Bundle bundle = new RunCatalog(bench.tools().scenarioRunner())
                .measure(scenario, collector, options, bench.provenance(), clock.job());
        // One that was stopped is no evidence against the scenario.
        if (bundle.passed() || mayGoOn()) {
            BundleWriter.write(bundle, folder.resolve(bundle.runId()));
            bundles.add(bundle);
        }
        return bundle.passed();
    }

    private boolean analyse(Scenario scenario, Analyzer analyzer, Path folder) {
        List<Analysis> made = new Diagnoser(bench, true, clock.job()).analyse(List.of(scenario), List.of(analyzer));
        ReportFiles.save(folder, new Diagnosis(bench.provenance(), made, ""));
        analyses.addAll(made);
        return made.getFirst().isComplete();
    }

    private Advice advice() {
        return Advice.from(analyses, bundles);
    }

    private String reason(Ending ending) {
        return switch (ending) {
            case CANCELLED -> "The investigation was cancelled.";
            case ADVISOR_STOPPED -> "The advisor chose to stop.";
            case COMPLETE, BUDGET_EXHAUSTED ->
                clock.isUp() ? "The time was up." : "The limit of experiments was reached.";
        };
    }
}

package perfchecker.app.usecase.investigate;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import perfchecker.app.usecase.PackageSetup;
import perfchecker.app.usecase.RunCatalog;
import perfchecker.app.usecase.Toolbox;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.cases.Scenario;
import perfchecker.core.diagnosis.Analysis;
import perfchecker.core.diagnosis.Analyzer;
import perfchecker.core.diagnosis.Diagnosis;
import perfchecker.core.investigation.Experiment;
import perfchecker.core.investigation.Investigation;
import perfchecker.core.investigation.ToolCatalog;
import perfchecker.core.json.Json;
import perfchecker.core.report.ScenarioRunReport;
import perfchecker.core.store.ReportFiles;
import perfchecker.core.suite.Plan;
import perfchecker.core.usecase.Investigations;
import perfchecker.julia.process.Executables;

/// Diagnoses with real Julia.
public record InvestigationService(Toolbox toolbox) implements Investigations {
    private static final List<Analyzer> USUAL_DIAGNOSIS = List.of(
            Analyzer.INFERENCE,
            Analyzer.JET,
            Analyzer.AQUA,
            Analyzer.ALLOCCHECK,
            Analyzer.SNOOPCOMPILE,
            Analyzer.LATENCY);
    private static final List<Analyzer> USUAL_INVESTIGATION =
            List.of(Analyzer.INFERENCE, Analyzer.JET, Analyzer.ALLOCCHECK, Analyzer.LATENCY);

    @Override
    public Saved<ScenarioRunReport> measure(Scope scope, int samples, Job job) {
        try (Bench bench = Bench.open(toolbox, scope, List.of(), job)) {
            var request = new RunCatalog.Request(
                    scope.catalog(),
                    null,
                    bench.project(),
                    null,
                    samples,
                    scope.threads(),
                    scope.timeout(),
                    bench.reports(),
                    false);
            return new Saved<>(
                    bench.reports(), new RunCatalog(toolbox.scenarioRunner()).run(request, bench.scenarios(), job));
        }
    }

    @Override
    public Saved<Diagnosis> diagnose(Scope scope, List<Analyzer> analyzers, @Nullable String baseline, Job job) {
        try (Bench bench = Bench.open(toolbox, scope, analyzers, job)) {
            List<Analyzer> chosen = analyzers.isEmpty() ? bench.installedAmong(USUAL_DIAGNOSIS) : analyzers;
            // A mistyped revision is refused before anything runs.
            try (Bench earlier = baseline == null ? null : bench.at(baseline, chosen, job)) {
                var diagnosis = new Diagnosis(
                        bench.provenance(), new Diagnoser(bench, true, job).analyse(bench.scenarios(), chosen), "");
                ReportFiles.save(bench.reports(), diagnosis);
                if (earlier != null && baseline != null && !job.cancellation().isRequested()) {
                    diagnosis = diagnosis.since(diagnoseWhereFound(earlier, diagnosis, job), baseline);
                    ReportFiles.save(bench.reports(), diagnosis);
                }
                return new Saved<>(bench.reports(), diagnosis);
            }
        }
    }

    /// Only what has findings now can have new ones.
    private static Diagnosis diagnoseWhereFound(Bench earlier, Diagnosis later, Job job) {
        List<Analysis> found = later.analyses().stream()
                .filter(analysis -> !analysis.findings().isEmpty())
                .toList();
        List<Scenario> scenarios = earlier.scenarios().stream()
                .filter(scenario ->
                        found.stream().anyMatch(analysis -> analysis.subject().equals(scenario.id())))
                .toList();
        List<Analyzer> analyzers = found.stream()
                .map(analysis -> Analyzer.named(analysis.tool()))
                .distinct()
                .toList();
        return new Diagnosis(Json.object(), new Diagnoser(earlier, false, job).analyse(scenarios, analyzers), "");
    }

    @Override
    public Saved<Investigation> investigate(Scope scope, Plan plan, Job job) {
        try (var clock = new TimeBudget(plan.budget().time(), job);
                Bench bench = Bench.open(toolbox, scope, plan.analyzers(), job)) {
            List<Analyzer> chosen =
                    plan.analyzers().isEmpty() ? bench.installedAmong(USUAL_INVESTIGATION) : plan.analyzers();
            Investigation investigation =
                    new Inquiry(bench, plan, clock).run(Experiment.menu(bench.scenarios(), chosen));
            ReportFiles.save(bench.reports(), investigation);
            return new Saved<>(bench.reports(), investigation);
        }
    }

    @Override
    public ToolCatalog tools(Path root) {
        return ToolCatalog.load(
                InstalledPackages.around(root, toolbox.engine())::contains,
                name -> !Executables.onPath(name, Objects.toString(System.getenv("PATH"), ""))
                        .isEmpty());
    }

    @Override
    public void install(Path root, Analyzer analyzer, Job job) {
        Analyzer.Provider provider =
                analyzer.provider().orElseThrow(() -> new UserError(analyzer.key() + " is built in."));
        new PackageSetup(toolbox.supervisor(), toolbox.locator(), toolbox.settings(), toolbox.folders())
                .installPackage(root, provider, job);
    }
}

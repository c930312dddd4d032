package perfchecker.app.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import perfchecker.app.usecase.RunCatalog;
import perfchecker.core.cases.Collector;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.report.ScenarioRunReport;
import perfchecker.core.store.ScenarioRunFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        customSynopsis = "perfchecker run --catalog=FILE [OPTIONS]",
        sortOptions = false,
        description = {
            "Measure the scenarios of a catalog once.",
            "Runs each scenario with each of its collectors in a fresh process, and prints JSON. It compares nothing."
        },
        footer = """

                Exit codes: 0 all passed, 1 one did not or none ran, 2 an error, 130 cancelled.

                Examples:
                  perfchecker run --catalog=perf/scenarios.toml --collector=timer
                  perfchecker run --catalog=perf/scenarios.toml --samples=50 --reports=before""")
final class RunCommand implements Callable<Integer> {
    private final Context context;

    @Option(names = "--catalog", required = true, paramLabel = "FILE", description = "The scenario catalog.")
    Path catalog = Path.of("");

    @Option(
            names = "--selection",
            paramLabel = "FILE",
            description = "A JSON list of {id, implementation} to run, in order.")
    @Nullable
    Path selection;

    @Option(
            names = "--project",
            paramLabel = "DIR",
            description = "The Julia project to run in. Default: the catalog's root.")
    @Nullable
    Path project;

    @Option(
            names = "--collector",
            paramLabel = "NAME",
            converter = OptionValues.TimingCollector.class,
            description = "Measure every scenario with timer (built in), benchmark or chairmark.")
    @Nullable
    Collector collector;

    @Option(names = "--samples", paramLabel = "N", converter = OptionValues.Count.class, description = "Default: 10.")
    int samples = 10;

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = OptionValues.Count.class,
            description = "Julia threads. Default: 1.")
    int threads = 1;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            converter = OptionValues.Seconds.class,
            description = "For each process, start-up included. Default: 120.")
    Duration timeout = Duration.ofMinutes(2);

    @Option(
            names = "--reports",
            paramLabel = "DIR",
            description = "Save run.json, run.md and a bundle for each process.")
    @Nullable
    Path reports;

    @Option(names = "--force", description = "Replace an earlier run in that folder, with its bundles.")
    boolean force;

    /// PerfChecker.jl takes a root in both forms, and has no use for it once the catalog is named.
    @Option(names = "--root", hidden = true)
    @Nullable
    Path root;

    @Parameters(arity = "0..1", hidden = true)
    @Nullable
    Path positionalRoot;

    @Mixin
    JobOptions jobOptions = new JobOptions();

    RunCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        var request = new RunCatalog.Request(
                catalog, selection, project, collector, samples, threads, timeout, reports, force);
        ScenarioRunReport report =
                context.runJob(jobOptions, job -> new RunCatalog(context.scenarioRunner()).run(request, job));
        Output output = context.output();
        output.result(CanonicalJson.indented(report.toJson()) + "\n");
        report.problems().forEach(output::error);
        if (reports != null && !report.bundles().isEmpty()) {
            ScenarioRunFolder.reportFiles(reports).forEach(file -> output.remark(file.toString()));
        }
        context.cancellation().throwIfRequested();
        if (report.bundles().isEmpty()) {
            output.error("There is no scenario to run. Each entry of " + catalog + " begins with [[scenarios]].");
        }
        return report.passed() ? ExitCode.SUCCESS : ExitCode.NEGATIVE;
    }
}

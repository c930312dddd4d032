package perfchecker.app.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import perfchecker.app.usecase.RunCatalog;
import perfchecker.core.UserError;
import perfchecker.core.cases.Collector;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.report.ScenarioRunReport;
import perfchecker.core.store.ScenarioRunFolder;
import perfchecker.core.usecase.Suites;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        customSynopsis = {"perfchecker run [SUITE OPTIONS]", "       perfchecker run --catalog=FILE [OPTIONS]"},
        sortOptions = false,
        description = {
            "Measure a feature suite on its targets, or a catalog once.",
            "Each run gets a fresh process. To tell a change from noise, use judge."
        },
        footer = """

                Exit codes: 0 passed, 1 a run failed, none ran or a limit was not met, 2 an
                error, 130 cancelled.

                Examples:
                  perfchecker run --profile=quick
                  perfchecker run --config=perf/perfchecker-ui.json --reports=out
                  perfchecker run --catalog=perf/scenarios.toml --samples=50 --reports=before""")
final class RunCommand implements Callable<Integer> {
    static final String USUAL_REPORTS = "perf/results";

    private static final Duration CATALOG_TIMEOUT = Duration.ofMinutes(2);
    private static final List<String> SUITE_OPTIONS = List.of(
            "--suite",
            "--factory",
            "--profile",
            "--config",
            "--candidate",
            "--comparison",
            "--run-id",
            "--preflight",
            "--limit",
            "--statistic",
            "--default-statistic",
            "--min-samples");

    private final Context context;

    @Spec
    @Nullable
    CommandSpec spec;

    @Mixin
    SuiteOptions suite = new SuiteOptions();

    @Option(
            names = "--run-id",
            paramLabel = "ID",
            description = "Run only this one. May be repeated, and sets the order.")
    List<String> runIds = new ArrayList<>();

    @Option(names = "--preflight", description = "With =false, measure the other targets even if one cannot be set up.")
    @Nullable
    Boolean preflight;

    @Mixin
    LimitOptions limits = new LimitOptions();

    @Mixin
    ProgressOption progress = new ProgressOption();

    @Mixin
    CatalogOptions scenarios = new CatalogOptions();

    @Option(
            names = "--reports",
            paramLabel = "DIR",
            description = "Where to save. Default: perf/results for a suite, nowhere for a catalog.")
    @Nullable
    Path reports;

    @Option(
            names = "--collector",
            paramLabel = "NAME",
            converter = OptionValues.TimingCollector.class,
            description = "Take all timings with timer (built in), benchmark or chairmark.")
    @Nullable
    Collector collector;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            converter = OptionValues.Seconds.class,
            description = "For each step of a suite (default: none), or each process of a catalog (120).")
    @Nullable
    Duration timeout;

    @Mixin
    JobOptions jobOptions = new JobOptions();

    RunCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        Path catalog = scenarios.catalog;
        for (String option : catalog == null ? CatalogOptions.NAMES : SUITE_OPTIONS) {
            if (requireNonNull(spec).commandLine().getParseResult().hasMatchedOption(option)) {
                throw new UserError(option
                        + (catalog == null ? " needs --catalog." : " is for a suite, and does not go with --catalog."));
            }
        }
        return catalog == null ? runSuite() : runCatalog(catalog);
    }

    private int runSuite() {
        if (!runIds.isEmpty() && suite.config != null) {
            throw new UserError("--run-id and --config both select runs. Give only one of them.");
        }
        if (scenarios.root != null || scenarios.positionalRoot != null) {
            throw new UserError(
                    "A suite runs from the working directory, and takes no root. Name its file with --suite.");
        }
        Suites.Request request = suite.request(context);
        var execution = new Suites.Execution(
                runIds.isEmpty() ? suite.savedRunIds() : runIds,
                Objects.requireNonNullElse(reports, request.root().resolve(USUAL_REPORTS)),
                preflight == null || preflight,
                limits.limits(1),
                collector,
                timeout);
        Output output = context.output();
        Suites.Ending ending = context.runJob(
                jobOptions, job -> context.useCases().suites().run(request, execution, progress.applyTo(job, output)));
        ending.remarks().forEach(output::error);
        if (!ending.verdict().isEmpty()) {
            output.verdict(ending.verdict());
        }
        return ending.passed() ? ExitCode.SUCCESS : ExitCode.NEGATIVE;
    }

    private int runCatalog(Path catalog) {
        var request = new RunCatalog.Request(
                catalog,
                scenarios.selection,
                scenarios.project,
                collector,
                scenarios.samples,
                scenarios.threads,
                Objects.requireNonNullElse(timeout, CATALOG_TIMEOUT),
                reports,
                scenarios.force);
        Optional<Suites.Controller> controller = context.useCases().suites().controller(suite.request(context));
        return controller.map(declared -> delegate(declared, request)).orElseGet(() -> measure(request));
    }

    private int delegate(Suites.Controller controller, RunCatalog.Request request) {
        if (collector != null) {
            throw new UserError("PerfChecker.jl has no --collector. Leave it out, or add --engine=builtin.");
        }
        Output output = context.output();
        output.remark("The engine is " + controller.describe() + ".");
        return context.runJob(
                jobOptions,
                job -> context.useCases()
                        .suites()
                        .delegate(
                                controller,
                                context.workingDirectory(),
                                request.arguments(),
                                line -> output.result(line + "\n"),
                                job));
    }

    private int measure(RunCatalog.Request request) {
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
            output.error(
                    "There is no scenario to run. Each entry of " + request.catalog() + " begins with [[scenarios]].");
        }
        return report.passed() ? ExitCode.SUCCESS : ExitCode.NEGATIVE;
    }
}

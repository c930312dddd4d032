package perfchecker.app.cli;

import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import perfchecker.core.store.SuiteReportFolder;
import perfchecker.core.usecase.Suites;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        customSynopsis = "perfchecker preflight [OPTIONS]",
        sortOptions = false,
        description = {
            "Check that a suite can run.",
            "Prepares the environment of each target and runs the probes. It measures nothing."
        },
        footer = """

                Exit codes: 0 nothing blocks, 1 something does, 2 an error, 130 cancelled.

                Example:
                  perfchecker preflight --profile=historical --allow-downloads""")
final class PreflightCommand implements Callable<Integer> {
    private final Context context;

    @Mixin
    SuiteOptions suite = new SuiteOptions();

    @Option(names = "--output", paramLabel = "FILE", description = "Default: perf/results/compatibility.json.")
    @Nullable
    Path output;

    @Mixin
    ProgressOption progress = new ProgressOption();

    @Mixin
    JobOptions jobOptions = new JobOptions();

    PreflightCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        Suites.Request request = suite.request(context);
        Path file = Objects.requireNonNullElse(
                output, request.root().resolve(RunCommand.USUAL_REPORTS).resolve(SuiteReportFolder.COMPATIBILITY));
        Suites.Ending ending = context.runJob(
                jobOptions,
                job -> context.useCases()
                        .suites()
                        .preflight(request, suite.savedRunIds(), file, progress.applyTo(job, context.output())));
        ending.remarks().forEach(context.output()::error);
        context.output().path(file);
        return ending.passed() ? ExitCode.SUCCESS : ExitCode.NEGATIVE;
    }
}

package perfchecker.app.cli;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import perfchecker.core.provider.Provider;
import perfchecker.core.usecase.Providers;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        customSynopsis = "perfchecker provider [OPTIONS] -- COMMAND...",
        sortOptions = false,
        description = {
            "Archive what a program in any language measures.",
            "The program writes a perfchecker-provider-result/1 document to the path in PERFCHECKER_OUTPUT. It is checked and saved as a bundle, whose path is printed."
        },
        footer = """

                Exit codes: 0 complete, 1 the program failed or its result is partial, 2 an error or an invalid or stale result, 130 cancelled.

                Example:
                  perfchecker provider --reports=out -- python3 measure.py""")
final class ProviderCommand implements Callable<Integer> {
    private final Context context;

    @Parameters(
            arity = "1..*",
            paramLabel = "COMMAND",
            description = "The program and its arguments. No shell reads them.")
    List<String> command = new ArrayList<>();

    @Option(
            names = "--reports",
            paramLabel = "DIR",
            description = "Where the bundle goes. Default: perf/results/workbench/providers.")
    @Nullable
    Path reports;

    @Option(names = "--case-id", paramLabel = "ID", description = "Passed as PERFCHECKER_CASE_ID. Default: external.")
    String caseId = Provider.USUAL_CASE;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            converter = OptionValues.Seconds.class,
            description = "Default: 300.")
    Duration timeout = Duration.ofMinutes(5);

    @Option(names = "--verbose", description = "Copy the program's error output to stderr.")
    boolean verbose;

    ProviderCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        var provider = new Provider(command, context.workingDirectory(), caseId, timeout);
        Providers.Archived archived = context.runJob(
                JobOptions.withoutDownloads(verbose),
                job -> context.useCases().instruments().providers().run(provider, reports, job));
        archived.problems().forEach(context.output()::error);
        context.output().path(archived.bundle());
        return archived.problems().isEmpty() ? ExitCode.SUCCESS : ExitCode.NEGATIVE;
    }
}

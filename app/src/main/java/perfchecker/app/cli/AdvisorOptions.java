package perfchecker.app.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import perfchecker.core.advisor.AdvisorConfig;
import perfchecker.core.advisor.AdvisorFile;
import perfchecker.core.advisor.Ending;
import perfchecker.core.advisor.Narrative;
import perfchecker.core.advisor.NarrativeReport;
import perfchecker.core.advisor.Prompt;
import perfchecker.core.json.Json;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/// Which provider a command asks.
final class AdvisorOptions {
    static final String EXIT_CODES =
            "%nExit codes: 0 answered or nothing to ask, 1 the provider failed, 2 an error, 130 cancelled.%n";

    @Option(
            names = "--advisor-config",
            paramLabel = "FILE",
            description =
                    "The advisor file. Default: the provider saved in the window, else Chat Completions on 127.0.0.1:8081.")
    @Nullable
    Path file;

    /// PerfChecker.jl asks from a Julia process, and needs a project for it.
    @Option(names = "--project", hidden = true)
    @Nullable
    Path project;

    AdvisorConfig config(Context context) {
        return file != null
                ? AdvisorFile.read(file)
                : context.useCases().advisor().saved().orElseGet(() -> AdvisorFile.parse(Json.object()));
    }

    /// Asks, delivers the report whatever came of it, and gives the exit code.
    static int ask(Context context, SavedReportOptions reports, Prompt prompt, JsonNode advice) {
        reports.check(NarrativeReport.NAME);
        Path root = reports.root(context);
        Narrative narrative = context.runJob(
                new JobOptions(), job -> context.useCases().advisor().ask(prompt, root, job));
        reports.deliver(new NarrativeReport(narrative, advice), context.output());
        if (narrative.ending().isSuccess()) {
            return ExitCode.SUCCESS;
        }
        context.output().error(narrative.message());
        return narrative.ending() == Ending.CANCELLED ? ExitCode.CANCELLED : ExitCode.NEGATIVE;
    }
}

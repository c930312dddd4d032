package perfchecker.app.cli;

import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import perfchecker.core.diagnosis.Analysis;
import perfchecker.core.diagnosis.Analyzer;
import perfchecker.core.diagnosis.Diagnosis;
import perfchecker.core.json.Json;
import perfchecker.core.report.Phrases;
import perfchecker.core.usecase.Investigations;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        sortOptions = false,
        description = "Find type instability, allocation, latency and lock problems in scenarios.",
        footer = """

        Exit codes: 0 every tool ran, whatever it found; 1 one did not; 2 an error; 130 cancelled.

        Examples:
          perfchecker diagnose --case=parse --against=main
          perfchecker diagnose --tools=gc,memory --reports=out""")
final class DiagnoseCommand implements Callable<Integer> {
    private static final int MOST_SHOWN = 20;

    private final Context context;

    @Mixin
    ScenarioOptions scenarios = new ScenarioOptions();

    @Option(
            names = "--against",
            paramLabel = "REVISION",
            description = "Diagnose this revision too, and put new findings first.")
    @Nullable
    String against;

    @Mixin
    SavedReportOptions reports = new SavedReportOptions();

    @Mixin
    JobOptions jobOptions = new JobOptions();

    DiagnoseCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        return scenarios.delegated(context, jobOptions, List.of("--against")).orElseGet(this::diagnose);
    }

    private int diagnose() {
        reports.check("diagnosis");
        List<Analyzer> analyzers = scenarios.analyzers();
        Investigations.Scope scope = scenarios.scope(context, reports);
        Diagnosis diagnosis = context.runJob(
                        jobOptions, job -> context.useCases().investigations().diagnose(scope, analyzers, against, job))
                .report();
        Output output = context.output();
        reports.announce(diagnosis, output);
        context.cancellation().throwIfRequested();
        diagnosis.problems().stream()
                .limit(MOST_SHOWN)
                .forEach(problem -> output.remark(Phrases.oneLine(problem.describe())));
        List<Analysis> incomplete = diagnosis.analyses().stream()
                .filter(analysis -> !analysis.isComplete())
                .toList();
        incomplete.forEach(analysis -> output.error("%s (%s, %s): %s"
                .formatted(
                        analysis.subject().label(), analysis.tool(), Json.key(analysis.status()), analysis.message())));
        return incomplete.isEmpty() ? ExitCode.SUCCESS : ExitCode.NEGATIVE;
    }
}

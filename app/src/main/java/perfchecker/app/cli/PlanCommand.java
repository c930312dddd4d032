package perfchecker.app.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.report.Phrases;
import perfchecker.core.suite.Plan;
import perfchecker.core.suite.PlannedRun;
import perfchecker.core.usecase.Suites;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        customSynopsis = "perfchecker plan [OPTIONS]",
        sortOptions = false,
        description = {"List the runs of a feature suite.", "Evaluates the suite file, and measures nothing."},
        footer = """

                Examples:
                  perfchecker plan --profile=historical
                  perfchecker plan --output=plan.json""")
final class PlanCommand implements Callable<Integer> {
    private static final String ROW = "%-5s%-17.16s%-16.15s%-16.15s%-32.31s%s\n";
    private static final int RULE_WIDTH = 96;

    private final Context context;

    @Mixin
    SuiteOptions suite = new SuiteOptions();

    @Option(
            names = "--output",
            paramLabel = "FILE",
            description = "Write the plan as JSON, with the run ids, instead of the table.")
    @Nullable
    Path output;

    @Mixin
    JobOptions jobOptions = new JobOptions();

    PlanCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        Suites.Request request = suite.request(context);
        Plan plan =
                context.runJob(jobOptions, job -> context.useCases().suites().plan(request, job));
        if (output == null) {
            context.output().result(table(plan));
        } else {
            CanonicalJson.save(output, plan.toJson());
        }
        return ExitCode.SUCCESS;
    }

    private static String table(Plan plan) {
        var text = new StringBuilder("PerfChecker plan %s [%s] — %s runs\n"
                .formatted(
                        Phrases.oneLine(plan.suite()),
                        plan.profile().key(),
                        plan.runs().size()));
        text.append(ROW.formatted("#", "package", "version", "backend", "feature", "status"))
                .repeat("─", RULE_WIDTH)
                .append('\n');
        int number = 0;
        for (PlannedRun run : plan.runs()) {
            text.append(ROW.formatted(
                    ++number,
                    Phrases.oneLine(run.packageName()),
                    Phrases.oneLine(run.label()),
                    run.backend(),
                    Phrases.oneLine(run.workload()),
                    run.ready() ? "ready" : "unavailable"));
        }
        return text.toString();
    }
}

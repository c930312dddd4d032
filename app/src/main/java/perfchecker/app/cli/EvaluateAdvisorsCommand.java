package perfchecker.app.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import perfchecker.core.advisor.AdvisorConfig;
import perfchecker.core.advisor.Evaluation;
import perfchecker.core.usecase.Advisor;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(sortOptions = false, description = "Score a model on cases whose right advice is known.", footer = """

                Exit codes: 0 all was scored, 1 the provider failed on a case, 2 an error, 130 cancelled.

                Example:
                  perfchecker evaluate-advisors --advisor-config=advisor.json --reports=out""")
final class EvaluateAdvisorsCommand implements Callable<Integer> {
    private final Context context;

    @Option(
            names = "--source",
            paramLabel = "FILE",
            description =
                    "JSON with `cases`, a list of {id, advice, expected_rules, catalog}. Default: five built-in cases.")
    @Nullable
    Path source;

    @Mixin
    AdvisorOptions advisor = new AdvisorOptions();

    @Option(
            names = "--investigator",
            description = "Also let the model choose experiments on each case's catalog. This runs Julia.")
    boolean investigator;

    @Mixin
    BudgetOptions budget = new BudgetOptions();

    @Mixin
    SavedReportOptions reports = new SavedReportOptions();

    @Mixin
    JobOptions jobOptions = new JobOptions();

    EvaluateAdvisorsCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        reports.check(Evaluation.NAME);
        AdvisorConfig config = advisor.config(context);
        var plan = new Advisor.EvaluationPlan(config, source, investigator ? budget.toBudget() : null);
        Evaluation evaluation = context.runJob(
                jobOptions, job -> context.useCases().advisor().evaluate(plan, reports.root(context), job));
        reports.deliver(evaluation, context.output());
        if (evaluation.isFullyScored()) {
            return ExitCode.SUCCESS;
        }
        context.output()
                .error("The provider failed on some cases, which have no score. The report gives the cause for each.");
        return ExitCode.NEGATIVE;
    }
}

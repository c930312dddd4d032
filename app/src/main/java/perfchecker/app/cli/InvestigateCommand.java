package perfchecker.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import perfchecker.core.advisor.AdvisorFile;
import perfchecker.core.investigation.ExperimentChooser;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.usecase.Investigations;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(sortOptions = false, description = "Measure and diagnose scenarios within a budget, and advise.", footer = """

        Exit codes: 0 an experiment completed, 1 none did, 2 an error, 130 cancelled.

        Example:
          perfchecker investigate --case=parse --max-experiments=6 --budget-seconds=60""")
final class InvestigateCommand implements Callable<Integer> {
    private final Context context;

    @Mixin
    ScenarioOptions scenarios = new ScenarioOptions();

    @Option(
            names = "--samples",
            paramLabel = "N",
            converter = OptionValues.Count.class,
            description = "Of each measurement. Default: 10.")
    int samples = 10;

    @Mixin
    BudgetOptions budget = new BudgetOptions();

    @Option(
            names = "--advisor-config",
            paramLabel = "FILE",
            description = "Let this advisor choose each experiment. It is sent the advice so far.")
    @Nullable
    Path advisor;

    @Mixin
    SavedReportOptions reports = new SavedReportOptions();

    @Mixin
    JobOptions jobOptions = new JobOptions();

    InvestigateCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        return scenarios.delegated(context, jobOptions, List.of()).orElseGet(this::investigate);
    }

    private int investigate() {
        reports.check("investigation");
        ExperimentChooser chooser = advisor == null
                ? null
                : context.useCases().advisor().chooser(AdvisorFile.read(advisor), reports.root(context));
        var plan = new Investigations.Plan(scenarios.analyzers(), samples, budget.toBudget(), chooser);
        Investigations.Scope scope = scenarios.scope(context, reports);
        var saved = context.runJob(
                jobOptions, job -> context.useCases().investigations().investigate(scope, plan, job));
        Output output = context.output();
        output.result(CanonicalJson.indented(saved.report().toJson()) + "\n");
        output.remark("Saved in " + context.display(saved.folder()));
        context.cancellation().throwIfRequested();
        if (!saved.report().succeeded()) {
            output.error("No experiment completed. The report gives the cause for each.");
        }
        return saved.report().succeeded() ? ExitCode.SUCCESS : ExitCode.NEGATIVE;
    }
}

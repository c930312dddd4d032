package perfchecker.app.cli;

import java.time.Duration;
import perfchecker.core.investigation.Investigation;
import picocli.CommandLine.Option;

/// How much one investigation may spend.
final class BudgetOptions {
    @Option(
            names = "--max-experiments",
            paramLabel = "N",
            converter = OptionValues.Count.class,
            description = "Of an investigation, at most 100. Default: 4.")
    int experiments = Investigation.Budget.USUAL.experiments();

    @Option(
            names = "--budget-seconds",
            paramLabel = "SECONDS",
            converter = OptionValues.Seconds.class,
            description = "Of an investigation, starting Julia included. Default: 300.")
    Duration time = Investigation.Budget.USUAL.time();

    Investigation.Budget toBudget() {
        return new Investigation.Budget(experiments, time);
    }
}

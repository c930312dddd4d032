package perfchecker.app.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import perfchecker.core.machine.Prediction;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        customSynopsis = "perfchecker estimate --source=FILE [--output=FILE]",
        sortOptions = false,
        description = {
            "Predict a time on one machine from other machines.",
            "The result is a prediction, not a measurement, and no gate should rest on it."
        },
        footer = "%nExit codes: 0 predicted, 1 fewer than two machines were usable, 2 an error.")
final class EstimateCommand implements Callable<Integer> {
    private final Context context;

    @Option(
            names = "--source",
            required = true,
            paramLabel = "FILE",
            description = "JSON with target, references and workload.")
    Path source = Path.of("");

    @Mixin
    NewFileOption output = new NewFileOption();

    EstimateCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        Prediction prediction = context.useCases().instruments().machines().estimate(source);
        output.deliver(context, prediction::toJson);
        context.output().remark(prediction.isEstimated() ? Prediction.CAUTION : Prediction.TOO_FEW_DONORS);
        return prediction.isEstimated() ? ExitCode.SUCCESS : ExitCode.NEGATIVE;
    }
}

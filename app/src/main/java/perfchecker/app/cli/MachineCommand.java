package perfchecker.app.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        customSynopsis = "perfchecker machine [--label=NAME] [--output=FILE]",
        sortOptions = false,
        description = {
            "Describe this machine, for estimate.",
            "Prints its processor, cores and memory as JSON. It measures nothing."
        })
final class MachineCommand implements Callable<Integer> {
    private final Context context;

    @Option(names = "--label", paramLabel = "NAME", description = "What to call the machine. estimate needs one.")
    String label = "";

    @Mixin
    NewFileOption output = new NewFileOption();

    MachineCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        output.deliver(
                context,
                () -> context.runJob(
                        new JobOptions(),
                        job -> context.useCases().instruments().machines().profile(label, job)));
        return ExitCode.SUCCESS;
    }
}

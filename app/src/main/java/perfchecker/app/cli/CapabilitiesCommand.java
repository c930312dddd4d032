package perfchecker.app.cli;

import java.util.concurrent.Callable;
import perfchecker.core.json.CanonicalJson;
import picocli.CommandLine.Command;
import tools.jackson.databind.JsonNode;

@Command(
        customSynopsis = "perfchecker capabilities",
        description = {
            "Tell programs what can be measured here.",
            "Prints one line of JSON: the Julia, the commands, the analyzers and the network counters."
        })
final class CapabilitiesCommand implements Callable<Integer> {
    private final Context context;

    CapabilitiesCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        JsonNode document = context.runJob(
                new JobOptions(),
                job -> context.useCases().instruments().machines().capabilities(Cli.commandNames(context), job));
        context.output().result(CanonicalJson.write(document) + "\n");
        return ExitCode.SUCCESS;
    }
}

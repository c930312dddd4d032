package perfchecker.app.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.advisor.AdvisorConfig;
import perfchecker.core.advisor.Prompt;
import perfchecker.core.json.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

@Command(
        sortOptions = false,
        description = {
            "Let an agent's tool edit a folder.",
            "It makes no checkpoint and measures nothing, so give it a copy and read the diff. The window does all that."
        },
        footer = AdvisorOptions.EXIT_CODES
                + "%nExample:%n  perfchecker implement --source=change.json --advisor-config=agent.json")
final class ImplementCommand implements Callable<Integer> {
    private final Context context;

    @Option(
            names = "--source",
            required = true,
            paramLabel = "FILE",
            description = "JSON with `messages` and `workspace`, and optionally `workspace_argument` and `advice`.")
    @Nullable
    Path source;

    @Mixin
    AdvisorOptions advisor = new AdvisorOptions();

    @Mixin
    SavedReportOptions reports = new SavedReportOptions();

    ImplementCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        ChatSource given = ChatSource.read(requireNonNull(source));
        JsonNode document = given.document();
        String argument = document.has("workspace_argument")
                ? Json.requiredText(document, "workspace_argument", source.toString())
                : null;
        AdvisorConfig config = advisor.config(context).forImplementing(argument, advisor.file != null);
        Path workspace = realFolder(Json.requiredText(document, "workspace", source.toString()));
        Prompt prompt = Prompt.toImplement(config, given.evidence(), given.conversation(), workspace);
        return AdvisorOptions.ask(context, reports, prompt, given.advice());
    }

    private Path realFolder(String name) {
        try {
            Path folder = context.workingDirectory().resolve(name).toRealPath();
            if (Files.isDirectory(folder)) {
                return folder;
            }
            throw new UserError("The `workspace` " + name + " is a file, not a folder.");
        } catch (IOException | InvalidPathException e) {
            throw new UserError("The `workspace` " + name + " does not exist.", e);
        }
    }
}

package perfchecker.app.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import perfchecker.core.advisor.Prompt;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        sortOptions = false,
        description = "Get an advisor's answer to a conversation. Its reply is unverified, and changes no verdict.",
        footer = AdvisorOptions.EXIT_CODES
                + "%nExample:%n  perfchecker chat --source=question.json --advisor-config=advisor.json")
final class ChatCommand implements Callable<Integer> {
    private final Context context;

    @Option(
            names = "--source",
            required = true,
            paramLabel = "FILE",
            description = "JSON with `messages`, a list of {role, content}, and optionally `advice`.")
    @Nullable
    Path source;

    @Mixin
    AdvisorOptions advisor = new AdvisorOptions();

    @Mixin
    SavedReportOptions reports = new SavedReportOptions();

    ChatCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        ChatSource given = ChatSource.read(requireNonNull(source));
        Prompt prompt = Prompt.toChat(advisor.config(context), given.evidence(), given.conversation());
        return AdvisorOptions.ask(context, reports, prompt, given.advice());
    }
}

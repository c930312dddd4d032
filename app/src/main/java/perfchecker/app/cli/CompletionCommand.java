package perfchecker.app.cli;

import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
        description = "Print a script that completes commands and options in Bash and Zsh.",
        footer = "%nExample:%n  source <(perfchecker completion)")
final class CompletionCommand implements Callable<Integer> {
    private final Context context;

    CompletionCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        context.output().result(AutoComplete.bash("perfchecker", new Cli(context).commandLine(new String[0])));
        return ExitCode.SUCCESS;
    }
}

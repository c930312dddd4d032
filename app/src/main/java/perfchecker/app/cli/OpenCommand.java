package perfchecker.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Open the window, in the app that is running if there is one.", footer = """

                Examples:
                  perfchecker open                    the welcome screen
                  perfchecker open ~/dev/MyPkg.jl     a package""")
final class OpenCommand implements Callable<Integer> {
    private final Context context;

    @Parameters(
            arity = "0..1",
            paramLabel = "DIR",
            description =
                    "A Julia package, a bundle, a report folder, a result file or a profile. No code of it runs until you allow it.")
    @Nullable
    Path folder;

    @Option(
            names = "--view",
            paramLabel = "SCREEN",
            description =
                    "overview, results, investigate, profiles, suite, runs, tests, advisor, notebooks, terminal or settings.")
    @Nullable
    String view;

    OpenCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        if (folder != null && !Files.exists(folder)) {
            throw new UserError("There is no folder " + folder + ".");
        }
        if (!context.desktop().hasDisplay()) {
            throw new UserError("There is no display to open the window on. `perfchecker judge` needs none, and"
                    + " `perfchecker --help` lists the other commands.");
        }
        context.desktop().open(folder == null && view != null ? context.workingDirectory() : folder, view, null);
        return ExitCode.SUCCESS;
    }
}

package perfchecker.app.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

@Command(
        name = "perfchecker",
        version = "PerfChecker Workbench " + VersionCommand.VERSION,
        synopsisSubcommandLabel = "[COMMAND]",
        description =
                "Tells whether a Julia package got slower, and since which commit. Without a command, opens the window.",
        footer = """

                Examples:
                  perfchecker demo                          see it work on an example package
                  perfchecker judge                         did my latest change make it slower?
                  perfchecker bisect v1.2.0 --case=parse    which commit did?
                  perfchecker judge --help                  the options of a command""")
final class MainCommand implements Callable<Integer> {
    private final Context context;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Show the version.")
    boolean version;

    MainCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        return new OpenCommand(context).call();
    }
}

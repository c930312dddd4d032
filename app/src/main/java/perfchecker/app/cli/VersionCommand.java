package perfchecker.app.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

@Command(description = "Print the bare version number.", footer = "%nExample:%n  perfchecker version")
final class VersionCommand implements Callable<Integer> {
    /// A test holds this to the version of the build.
    static final String VERSION = "0.1.0";

    private final Context context;

    VersionCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        context.output().result(VERSION + "\n");
        return ExitCode.SUCCESS;
    }
}

package perfchecker.app.cli;

import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Write a first feature suite.",
            "Creates perf/suite.jl, a feature and a worker environment. It installs nothing."
        },
        footer = """

                Example:
                  perfchecker init && perfchecker run --profile=quick""")
final class InitCommand implements Callable<Integer> {
    private final Context context;

    @Option(names = "--root", paramLabel = "DIR", description = "The package's folder. Default: the working directory.")
    @Nullable
    Path root;

    @Parameters(arity = "0..1", paramLabel = "DIR", description = "The same as --root.")
    @Nullable
    Path positionalRoot;

    @Option(names = "--force", description = "Replace the files if they exist.")
    boolean force;

    InitCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        Path folder = root != null ? root : Objects.requireNonNullElse(positionalRoot, context.workingDirectory());
        context.useCases().suites().init(folder, force).forEach(context.output()::path);
        return ExitCode.SUCCESS;
    }
}

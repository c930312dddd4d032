package perfchecker.app.cli;

import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.machine.NativeTool;
import perfchecker.core.usecase.Machines;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        customSynopsis = "perfchecker native-plan --tool=NAME --script=FILE [OPTIONS]",
        sortOptions = false,
        description = {
            "Plan a run under Valgrind, heaptrack, perf or VTune.",
            "Prints the command line as JSON, and runs neither the tool nor the script."
        })
final class NativePlanCommand implements Callable<Integer> {
    private final Context context;

    @Option(
            names = "--tool",
            required = true,
            paramLabel = "NAME",
            description = "callgrind, massif, cachegrind, memcheck, heaptrack, perf or vtune.")
    String tool = "";

    @Option(names = "--script", required = true, paramLabel = "FILE", description = "The Julia script.")
    Path script = Path.of("");

    @Option(
            names = "--project",
            paramLabel = "DIR",
            description = "Its Julia project. Default: the one in perf, else the working directory.")
    @Nullable
    Path project;

    @Option(
            names = "--output",
            paramLabel = "PATH",
            description = "How the tool's files begin. Default: native-profile.")
    @Nullable
    Path output;

    @Option(
            names = "--julia",
            paramLabel = "JULIA",
            description = "A juliaup channel or a path. Default: the Julia in use.")
    @Nullable
    String julia;

    @Option(names = "--suppressions", paramLabel = "FILE", description = "For Valgrind's tools.")
    @Nullable
    Path suppressions;

    NativePlanCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        Path root = context.workingDirectory();
        var request = new Machines.NativeRequest(
                root,
                Json.constant(NativeTool.class, tool, "--tool"),
                script,
                project,
                Objects.requireNonNullElse(output, root.resolve("native-profile")),
                julia,
                suppressions);
        context.output()
                .result(CanonicalJson.indented(
                                context.useCases().instruments().machines().nativePlan(request)) + "\n");
        return ExitCode.SUCCESS;
    }
}

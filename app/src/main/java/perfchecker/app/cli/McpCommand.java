package perfchecker.app.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import perfchecker.core.Job;
import perfchecker.mcp.server.WorkbenchServer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        sortOptions = false,
        description = {
            "Serve one package to a coding agent, over MCP on stdin and stdout.",
            "The tools are list_cases, judge, profile, diagnose, bisect and read_result. All but the last run the"
                    + " package's code. The server ends when stdin closes."
        },
        footer = """

                Example, as the command in an agent's settings:
                  perfchecker mcp --root=/path/to/MyPackage""")
final class McpCommand implements Callable<Integer> {
    private final Context context;

    @Mixin
    RootOption root = new RootOption();

    @Mixin
    JobOptions jobOptions = new JobOptions();

    McpCommand(Context context) {
        this.context = context;
    }

    @Override
    public Integer call() {
        Path folder = root.packageFolder(context);
        // A stray line of any library would break the protocol.
        System.setOut(System.err);
        var server = new WorkbenchServer(context.useCases(), folder, VersionCommand.VERSION);
        context.runJob(jobOptions, job -> {
            // Stdin carries the protocol, so nobody can be asked.
            var unasked = new Job(job.cancellation(), job.progress(), job.log(), _ -> jobOptions.allowDownloads);
            server.serve(System.in, new FileOutputStream(FileDescriptor.out), unasked);
            return server;
        });
        context.cancellation().throwIfRequested();
        return ExitCode.SUCCESS;
    }
}

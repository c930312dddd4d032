package perfchecker.app.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import perfchecker.core.usecase.Desktop;
import perfchecker.core.usecase.ScenarioRunner;
import perfchecker.core.usecase.UseCases;

/// Runs the command line as a process: UTF-8 streams, Ctrl+C and SIGTERM, and the exit code.
public final class CliProcess {
    /// A little longer than a worker gets to clean up, so that its own report comes first.
    private static final Duration CLEANUP_LIMIT = Duration.ofSeconds(70);

    private static final int STILL_RUNNING = -1;

    private CliProcess() {}

    /// Runs a command and ends the process.
    public static void runAndExit(
            Supplier<UseCases> useCases, Supplier<ScenarioRunner> runner, Desktop desktop, String... args) {
        var cli = new Cli(useCases, runner, desktop, writer(FileDescriptor.out), writer(FileDescriptor.err));
        Context context = cli.context();
        Thread.setDefaultUncaughtExceptionHandler(
                (_, failure) -> context.output().reportFailure(failure));
        var exitCode = new CompletableFuture<Integer>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> onShutdown(context, exitCode), "cancel"));
        int code = cli.run(args);
        exitCode.complete(code);
        System.exit(code);
    }

    /// A shutdown while a job runs comes from a signal. The process lives until this returns.
    private static void onShutdown(Context context, CompletableFuture<Integer> exitCode) {
        if (exitCode.isDone() || !context.hasStartedJob()) {
            return;
        }
        context.cancel();
        int code = exitCode.completeOnTimeout(STILL_RUNNING, CLEANUP_LIMIT.toSeconds(), TimeUnit.SECONDS)
                .join();
        if (code == STILL_RUNNING) {
            context.output().error("Cleaning up took too long and was cut short. Temporary files may remain.");
        }
        Runtime.getRuntime()
                .halt(code == STILL_RUNNING || code == ExitCode.ERROR ? ExitCode.ERROR : ExitCode.CANCELLED);
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(new FileOutputStream(stream), false, StandardCharsets.UTF_8);
    }
}

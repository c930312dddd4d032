package perfchecker.app.cli;

import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import perfchecker.core.Cancellation;
import perfchecker.core.Job;
import perfchecker.core.usecase.Desktop;
import perfchecker.core.usecase.ScenarioRunner;
import perfchecker.core.usecase.UseCases;

/// All that a command may use.
final class Context {
    private final Supplier<UseCases> createUseCases;
    private final Supplier<ScenarioRunner> runner;
    private final Desktop desktop;
    private final Output output;
    private final Path workingDirectory;
    private final Cancellation cancellation = new Cancellation();
    private volatile boolean startedJob;
    private @Nullable UseCases useCases;

    Context(
            Supplier<UseCases> useCases,
            Supplier<ScenarioRunner> runner,
            Desktop desktop,
            Output output,
            Path workingDirectory) {
        this.createUseCases = useCases;
        this.runner = runner;
        this.desktop = desktop;
        this.output = output;
        this.workingDirectory = workingDirectory;
    }

    synchronized UseCases useCases() {
        if (useCases == null) {
            useCases = createUseCases.get();
        }
        return useCases;
    }

    ScenarioRunner scenarioRunner() {
        return runner.get();
    }

    Desktop desktop() {
        return desktop;
    }

    Output output() {
        return output;
    }

    Path workingDirectory() {
        return workingDirectory;
    }

    Cancellation cancellation() {
        return cancellation;
    }

    /// Whether there may be something to clean up after a cancel.
    boolean hasStartedJob() {
        return startedJob;
    }

    void cancel() {
        output.status().showCancelling();
        cancellation.request();
    }

    /// Does long work with a progress bar, which is gone when this returns.
    <T> T runJob(JobOptions options, Function<Job, T> work) {
        startedJob = true;
        StatusLine status = output.status();
        Consumer<String> log = options.verbose ? status::printAbove : _ -> {};
        var consent = new DownloadConsent(options.allowDownloads, output, cancellation);
        try {
            return work.apply(new Job(cancellation, status::show, log, consent::ask));
        } finally {
            status.clear();
        }
    }

    /// A path as the user would type it here.
    String display(Path path) {
        boolean below = path.startsWith(workingDirectory) && !path.equals(workingDirectory);
        return (below ? workingDirectory.relativize(path) : path).toString();
    }
}

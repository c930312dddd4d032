package perfchecker.julia.worker;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import perfchecker.core.AtomicFiles;
import perfchecker.core.Job;
import perfchecker.core.Sha256;
import perfchecker.core.UserError;
import perfchecker.core.settings.UserFolders;
import perfchecker.julia.cache.CacheLayout;
import perfchecker.julia.cache.Turns;
import perfchecker.julia.process.Supervisor;

/// Starts workers.
public final class Workers {
    private static final int PROTOCOL_VERSION = 1;

    /// Generous, because the first start precompiles the worker and, on some versions, the standard libraries.
    private static final Duration START_TIMEOUT = Duration.ofMinutes(10);

    private final Supervisor supervisor;
    private final UserFolders folders;
    private final Path depot;

    public Workers(Supervisor supervisor, UserFolders folders) {
        this.supervisor = supervisor;
        this.folders = folders;
        this.depot = new CacheLayout(folders).depot();
    }

    /// A folder that holds no project and none of the user's files.
    public Path folder() {
        return script().resolveSibling("");
    }

    /// Asked for at each use, since the cache may be cleared while the window is open.
    private Path script() {
        return WorkerFiles.install(folders);
    }

    public Turns turns() {
        return new Turns(folders);
    }

    /// Returns a worker that is ready for requests, each of which may take `timeout`.
    public Worker start(Launch launch, Duration timeout, Job job) {
        return start(List.of(), launch, timeout, job);
    }

    /// The same, with `launcher` put before Julia's command line.
    public Worker start(List<String> launcher, Launch launch, Duration timeout, Job job) {
        List<String> command = Stream.concat(launcher.stream(), launch.command(script()).stream())
                .toList();
        job.cancellation().throwIfRequested();
        var channel = new WorkerChannel(supervisor.start(command, launch.directory(), launch.allVariables()), job);
        try {
            int version = channel.receive(START_TIMEOUT, false).path("protocol").intValue();
            if (version != PROTOCOL_VERSION) {
                throw new IllegalStateException("The worker speaks protocol " + version);
            }
            return new Worker(channel, timeout);
        } catch (WorkerFailure e) {
            throw new UserError("The Julia worker did not start. " + e.getMessage(), e);
        }
    }

    /// Gives the worker and these packages native images, once: [Launch.CompiledCode#FRESH] uses but never makes them.
    ///
    /// @param versions names the versions of the packages
    public void buildImages(Launch launch, List<String> packages, String versions, Job job) {
        String key = Sha256.of(
                String.join("\n", script().toString(), launch.runtime().toString(), packages.toString(), versions));
        // Among the compiled files, so that trimming the cache removes this note before the images.
        Path note = depot.resolve("compiled", "built", key.substring(0, 20));
        if (Files.exists(note) || !launch.runtime().isAtLeast(1, 11)) {
            return;
        }
        job.announce("Precompiling the worker and shared packages, once");
        try (Worker worker = start(launch, START_TIMEOUT, job)) {
            packages.forEach(worker::importPackage);
            AtomicFiles.writeString(note, packages.toString());
        } catch (WorkerFailure e) {
            // The cases that need the package will fail with the same cause; the others can run.
            job.log().accept(e.failure().message());
        }
    }
}

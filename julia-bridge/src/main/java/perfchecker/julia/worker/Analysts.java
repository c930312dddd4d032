package perfchecker.julia.worker;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import perfchecker.core.Job;
import perfchecker.core.settings.UserFolders;
import perfchecker.julia.process.Supervisor;
import perfchecker.julia.runtime.JuliaScripts;

/// Starts workers that can also analyse.
public record Analysts(Supervisor supervisor, UserFolders folders) {
    private static final String PACKAGE = "PerfCheckerAnalysis/";
    private static final List<String> SOURCES =
            List.of("PerfCheckerAnalysis", "lifecycle", "counters", "statements", "inference", "packages");
    /// Generous, because a first start precompiles, and so does the first use of an analyzer's package.
    static final Duration START_TIMEOUT = Duration.ofMinutes(15);

    /// Returns an analyst whose requests may each take `timeout`.
    public Analyst start(Launch launch, Duration timeout, Job job) {
        List<String> files = Stream.concat(
                        SOURCES.stream().map(name -> PACKAGE + "src/" + name + ".jl"),
                        Stream.of(PACKAGE + "Project.toml"))
                .toList();
        var command =
                new ArrayList<>(launch.command(JuliaScripts.install(folders, Analysts.class, "analyse.jl", files)));
        command.add(WorkerFiles.install(folders).resolveSibling("").toString());
        job.cancellation().throwIfRequested();
        var channel = new WorkerChannel(supervisor.start(command, launch.directory(), launch.allVariables()), job);
        channel.receive(START_TIMEOUT, false);
        return new Analyst(channel, timeout);
    }
}

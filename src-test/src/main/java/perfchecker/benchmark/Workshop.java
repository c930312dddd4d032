package perfchecker.benchmark;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import perfchecker.core.Folders;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.git.NewRepository;
import perfchecker.julia.process.Child;
import perfchecker.julia.process.Supervisor;

/// Where runs take place: generated repositories, and timed processes.
///
/// @param folder holds the repositories and every cache, so that the user's own stay untouched
record Workshop(Path checkout, Path folder, Supervisor supervisor, JuliaRuntime julia) {
    static final String RESOURCES = "src-test/src/main/resources/perfchecker/benchmark";

    private static final Duration TIMEOUT = Duration.ofMinutes(30);
    private static final Instant COMMIT_TIME = Instant.parse("2026-01-01T00:00:00Z");

    /// A process that has ended.
    record Timed(Supervisor.Finished finished, double seconds) {
        String complaint() {
            return finished.timedOut()
                    ? "It timed out."
                    : "Exit code " + finished.exitCode() + ". "
                            + finished.stderrTail().strip();
        }
    }

    /// Makes a repository anew, always at the same path, with one commit for each version.
    Path repository(String purpose, boolean suite, List<SamplePackage> versions) throws IOException {
        Path root = folder.resolve("repositories", purpose, versions.getFirst().name());
        Folders.delete(root);
        versions.getFirst().writeTo(root, suite);
        try (NewRepository repository = NewRepository.init(root)) {
            for (SamplePackage version : versions) {
                version.writeTo(root, suite);
                repository.commitAll("Update " + version.name(), COMMIT_TIME);
            }
        }
        return root;
    }

    Timed time(List<String> command, Map<String, String> variables) {
        long start = System.nanoTime();
        Supervisor.Finished finished = supervisor.run(command, folder, variables, TIMEOUT, Job.unattended());
        return new Timed(finished, (System.nanoTime() - start) / 1e9);
    }

    Timed succeed(List<String> command, Map<String, String> variables) {
        Timed process = time(command, variables);
        if (process.finished().exitCode() != 0) {
            throw new UserError(command.getFirst() + " failed. " + process.complaint());
        }
        return process;
    }

    /// Runs a command of the workbench. Any verdict will do, but no error.
    Timed conclude(List<String> command) {
        Timed process = time(command, home());
        if (process.finished().exitCode() == 2 || process.finished().timedOut()) {
            throw new UserError(String.join(" ", command) + " failed. " + process.complaint());
        }
        return process;
    }

    /// Gives the workbench settings and a cache of its own.
    Map<String, String> home() {
        return Map.of("PERFCHECKER_HOME", folder.resolve("home").toString());
    }

    /// Gives a plain Julia process a depot of its own, and the packages of a project.
    Map<String, String> variablesFor(Path project) {
        String depots = Stream.concat(Stream.of(folder.resolve("depot")), julia.depots().stream())
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        return Map.of(
                "JULIA_DEPOT_PATH",
                depots,
                "JULIA_LOAD_PATH",
                String.join(File.pathSeparator, "@", project.toString(), "@stdlib"));
    }

    /// Keeps one core, its caches and the memory bus busy until it is closed.
    Child startBusyProcess() {
        String loop = "while true; sort!(rand(200_000)); end";
        return supervisor.start(
                List.of(julia.executable().toString(), "--startup-file=no", "-e", loop), folder, Map.of());
    }

    String machine() {
        return "%s, %d cores, %s %s, Julia %s"
                .formatted(
                        julia.cpuName(),
                        Runtime.getRuntime().availableProcessors(),
                        julia.kernel(),
                        julia.architecture(),
                        julia.version());
    }
}

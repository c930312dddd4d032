package perfchecker.julia.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.CancelledException;
import perfchecker.core.Job;
import perfchecker.core.Progress;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import perfchecker.core.json.Toml;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.source.PackageFolder;
import perfchecker.core.suite.SuiteEvent;
import perfchecker.core.usecase.Suites;
import perfchecker.julia.environment.Environment;
import perfchecker.julia.environment.Environments;
import perfchecker.julia.process.Child;
import perfchecker.julia.process.OutputTail;
import perfchecker.julia.process.Supervisor;
import perfchecker.julia.runtime.JuliaScripts;

/// The PerfChecker.jl that a workspace declares, run as a child process.
public record InstalledController(Supervisor supervisor, UserFolders folders, Environments environments) {
    public static final String PACKAGE = "PerfChecker";

    private static final List<String> USUAL_PROJECTS = List.of("perf", "perf/controller");
    private static final Duration POLL = Duration.ofMillis(25);
    private static final Duration CLEANUP_PATIENCE = Duration.ofMinutes(1);
    private static final int CANCELLED = 130;
    private static final int ERROR = 2;
    private static final int KEPT_CHARACTERS = 8 << 10;

    /// The workspace's controller project, if it has one.
    public static Optional<Path> project(Path root, @Nullable Path chosen) {
        if (chosen != null && PackageFolder.projectFile(chosen).isEmpty()) {
            throw new UserError("The controller project " + chosen + " has no Project.toml.");
        }
        return Optional.ofNullable(chosen)
                .or(() -> USUAL_PROJECTS.stream()
                        .map(root::resolve)
                        .filter(folder -> PackageFolder.projectFile(folder).isPresent())
                        .findFirst());
    }

    public static boolean isDeclaredIn(Path project) {
        return PackageFolder.projectFile(project)
                .filter(file -> Toml.read(file).path("deps").has(PACKAGE))
                .isPresent();
    }

    /// It only reads the project's files.
    public Suites.Controller inspect(JuliaRuntime julia, Path project) {
        try (Environment environment = environments.existing(julia, project)) {
            return new Suites.Controller(project, environment.versionOf(PACKAGE).orElse(""));
        }
    }

    /// Runs a command and returns its exit code, 0 or 1. Its progress goes to the job, and its other lines to `output`.
    public int run(
            JuliaRuntime julia,
            Path project,
            Path directory,
            List<String> arguments,
            Consumer<String> output,
            Job job) {
        job.cancellation().throwIfRequested();
        Path script = JuliaScripts.install(folders, InstalledController.class, "controller.jl");
        List<String> command = Stream.concat(
                        Stream.of(
                                julia.executable().toString(),
                                "--startup-file=no",
                                "--color=no",
                                "--project=" + project,
                                "--",
                                script.toString()),
                        arguments.stream())
                .toList();
        Child child = supervisor.start(command, directory, environments.variables(julia, project));
        OutputTail stdout = OutputTail.follow(child.stdout(), KEPT_CHARACTERS, line -> route(line, output, job));
        OutputTail stderr = OutputTail.follow(child.stderr(), KEPT_CHARACTERS, job.log());
        try (child) {
            awaitEnd(child, job);
        }
        var finished = new Supervisor.Finished(child.exitCode(), stdout.finish(), stderr.finish(), false);
        int code = finished.exitCode();
        if (code == CANCELLED || (job.cancellation().isRequested() && code != ERROR)) {
            throw new CancelledException();
        }
        // Julia itself exits 1 when the package does not load.
        if (code > 1
                || (code == 1
                        && finished.stdout().isBlank()
                        && finished.stderrTail().contains("ERROR: "))) {
            throw new UserError("PerfChecker.jl ended with code " + code + ". " + finished.error());
        }
        return code;
    }

    private static void route(String line, Consumer<String> output, Job job) {
        if (!line.startsWith(SuiteEvent.LINE_PREFIX)) {
            output.accept(line);
            return;
        }
        try {
            job.progress()
                    .accept(new Progress.Stepping(new SuiteEvent(Json.parse(
                            line.substring(SuiteEvent.LINE_PREFIX.length()).getBytes(UTF_8), "A progress line"))));
        } catch (UserError _) {
            // A workload's output can land in the middle of the line.
            job.log().accept(line);
        }
    }

    private static void awaitEnd(Child child, Job job) {
        while (!child.waitFor(POLL)) {
            if (job.cancellation().isRequested()) {
                child.interrupt();
                if (!child.waitFor(CLEANUP_PATIENCE)) {
                    throw new UserError(
                            "PerfChecker.jl did not stop within a minute and was killed. Its temporary files may remain.");
                }
            }
        }
    }
}

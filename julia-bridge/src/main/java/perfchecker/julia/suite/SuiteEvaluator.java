package perfchecker.julia.suite;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import perfchecker.core.json.Toml;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.source.PackageFolder;
import perfchecker.core.suite.Suite;
import perfchecker.core.suite.SuiteReader;
import perfchecker.julia.environment.Environments;
import perfchecker.julia.process.Supervisor;
import perfchecker.julia.runtime.JuliaScripts;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// Evaluates a suite file against a stand-in for PerfChecker.jl, which stays in the cache and is installed nowhere.
public record SuiteEvaluator(Supervisor supervisor, UserFolders folders, Environments environments) {
    private static final Duration TIMEOUT = Duration.ofMinutes(10);
    private static final List<String> STAND_IN = List.of(
            "PerfChecker/Project.toml",
            "PerfChecker/src/PerfChecker.jl",
            "PerfChecker/src/features.jl",
            "PerfChecker/src/packages.jl",
            "PerfChecker/src/loading.jl",
            "PerfChecker/src/describing.jl");

    /// Runs the file.
    ///
    /// @param directory where its relative paths start
    /// @param project provides what else it imports, and the preferences of PerfChecker.jl
    public Suite evaluate(JuliaRuntime julia, Path file, String factory, Path directory, Path project, Job job) {
        if (!Files.isRegularFile(file)) {
            throw new UserError("There is no suite file " + file + ". `perfchecker init` writes a first one.");
        }
        job.announce("Reading the suite");
        Path script = JuliaScripts.install(folders, SuiteEvaluator.class, "describe.jl", STAND_IN);
        List<String> command = List.of(
                julia.executable().toString(),
                "--startup-file=no",
                "--color=no",
                script.toString(),
                file.toString(),
                factory);
        Supervisor.Finished finished =
                supervisor.run(command, directory, environments.variables(julia, project), TIMEOUT, job);
        if (finished.exitCode() != 0 || finished.stdout().isBlank()) {
            throw new UserError(
                    file + " does not load. " + (finished.stdout().isBlank() ? finished.error() : finished.stdout()));
        }
        return SuiteReader.read(Toml.parsePrinted(finished.stdout(), file.toString()), preferences(project));
    }

    private static JsonNode preferences(Path project) {
        ObjectNode options = Json.object();
        Path local = project.resolve("LocalPreferences.toml");
        Stream.concat(
                        PackageFolder.projectFile(project).stream()
                                .map(file -> Toml.read(file).path("preferences")),
                        Stream.of(local).filter(Files::isRegularFile).map(Toml::read))
                .map(preferences -> preferences.at("/PerfChecker/check_threads"))
                .filter(JsonNode::isValueNode)
                .forEach(threads -> options.set("threads", threads));
        return options;
    }
}

package perfchecker.app.usecase;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.cases.Expression;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.settings.UserFolders;
import perfchecker.julia.process.Supervisor;
import perfchecker.julia.runtime.JuliaScripts;

/// The parts of setting up a package that need Julia: its parser and its package manager.
///
/// @param variables laid over the inherited ones
record SetupScripts(
        Supervisor supervisor, UserFolders folders, Supplier<JuliaRuntime> julia, Map<String, String> variables) {
    private static final int SYNTAX_ERROR = 3;
    private static final Duration PARSE_TIMEOUT = Duration.ofMinutes(1);
    private static final Duration INSTALL_TIMEOUT = Duration.ofMinutes(30);

    /// The text of a scenario file that measures an expression.
    String starterScenario(String packageName, Expression expression) {
        if (expression.code().isBlank()) {
            throw new UserError("Type the call to measure, such as " + packageName + ".f(x).");
        }
        Path script = JuliaScripts.install(folders, SetupScripts.class, "starter_scenario.jl");
        Stream<String> texts = Stream.of(packageName, expression.setup(), expression.code());
        List<String> command = command(Stream.concat(
                Stream.of("--compile=min", "-O0", script.toString()), texts.map(SetupScripts::asArgument)));
        Supervisor.Finished finished =
                supervisor.run(command, script.resolveSibling(""), variables, PARSE_TIMEOUT, Job.unattended());
        if (finished.exitCode() == SYNTAX_ERROR) {
            throw new UserError("That is not valid Julia. " + finished.stdout().strip());
        }
        requireSuccess(finished, "Julia could not write the scenario");
        return finished.stdout();
    }

    void install(Path project, Job job) {
        Path script = JuliaScripts.install(folders, SetupScripts.class, "install_environment.jl");
        List<String> command = command(Stream.of("--project=" + project, script.toString()));
        requireSuccess(
                supervisor.run(command, project, variables, INSTALL_TIMEOUT, job),
                "Pkg could not install the packages of " + project);
    }

    private List<String> command(Stream<String> arguments) {
        String executable = julia.get().executable().toString();
        return Stream.concat(Stream.of(executable, "--startup-file=no", "--color=no"), arguments)
                .toList();
    }

    /// Hex digits pass unharmed through every system's quoting and locale.
    private static String asArgument(String text) {
        return HexFormat.of().formatHex(text.strip().replace("\r\n", "\n").getBytes(StandardCharsets.UTF_8));
    }

    private static void requireSuccess(Supervisor.Finished finished, String failure) {
        if (finished.timedOut()) {
            throw new UserError(failure + " in time.");
        }
        if (finished.exitCode() != 0) {
            String output = finished.stderrTail();
            String error = output.substring(Math.max(0, output.indexOf("ERROR: ")));
            throw new UserError(failure + ". " + error.split("\nStacktrace:", 2)[0].strip());
        }
    }
}

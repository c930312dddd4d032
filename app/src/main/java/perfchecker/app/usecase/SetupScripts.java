package perfchecker.app.usecase;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import perfchecker.core.AtomicFiles;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.cases.Expression;
import perfchecker.core.json.Toml;
import perfchecker.core.json.TomlText;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.settings.UserFolders;
import perfchecker.julia.process.Supervisor;
import perfchecker.julia.runtime.JuliaScripts;
import tools.jackson.databind.JsonNode;

/// The parts of setting up a package that need Julia: its parser and its package manager.
///
/// @param variables laid over the inherited ones
record SetupScripts(
        Supervisor supervisor, UserFolders folders, Supplier<JuliaRuntime> julia, Map<String, String> variables) {
    private static final int SYNTAX_ERROR = 3;
    /// Compiling the script takes about as long as interpreting it on this much source.
    private static final long MOST_INTERPRETED_BYTES = 25_000;

    private static final Duration PARSE_TIMEOUT = Duration.ofMinutes(1);
    private static final Duration INSTALL_TIMEOUT = Duration.ofMinutes(30);

    /// What Julia's parser finds in each of some files.
    JsonNode parse(List<Path> files, Job job) {
        Path script =
                JuliaScripts.install(folders, SetupScripts.class, "discover.jl", List.of("syntax.jl", "assertions.jl"));
        Path list = AtomicFiles.temporarySibling(script);
        AtomicFiles.writeString(
                list,
                "files = " + TomlText.inline(files.stream().map(Path::toString).toList()));
        try {
            long bytes =
                    files.stream().mapToLong(file -> file.toFile().length()).sum();
            String mode = bytes > MOST_INTERPRETED_BYTES ? "--compile=yes" : "--compile=min";
            List<String> command = command(Stream.of(mode, "-O0", script.toString(), list.toString()));
            Supervisor.Finished finished =
                    supervisor.run(command, script.resolveSibling(""), variables, INSTALL_TIMEOUT, job);
            requireSuccess(finished, "Julia could not read the files");
            return Toml.parsePrinted(finished.stdout(), "The parser's answer").path("files");
        } finally {
            list.toFile().delete();
        }
    }

    /// The text of a scenario file that measures an expression.
    ///
    /// @param check a condition on its `outcome`; empty for none
    String starterScenario(String packageName, Expression expression, String check) {
        if (expression.code().isBlank()) {
            throw new UserError("Type the call to measure, such as " + packageName + ".f(x).");
        }
        Path script = JuliaScripts.install(folders, SetupScripts.class, "starter_scenario.jl", List.of("syntax.jl"));
        Stream<String> texts = Stream.of(packageName, expression.setup(), expression.code(), check);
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

    /// Installs the packages of a project.
    ///
    /// @param additions packages to add first, each as `Name@versions`
    void install(Path project, List<String> additions, Job job) {
        Path script = JuliaScripts.install(folders, SetupScripts.class, "install_environment.jl");
        List<String> command =
                command(Stream.concat(Stream.of("--project=" + project, script.toString()), additions.stream()));
        requireSuccess(
                supervisor.run(command, project.resolveSibling(""), variables, INSTALL_TIMEOUT, job),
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
        if (finished.exitCode() != 0) {
            throw new UserError(failure + ". " + finished.error());
        }
    }
}

package perfchecker.julia.runtime;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.json.Toml;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.settings.UserFolders;
import perfchecker.julia.process.Supervisor;
import tools.jackson.databind.JsonNode;

/// Asks a Julia about its own build, and about the machine as it sees it.
public record MachineProbe(Supervisor supervisor, UserFolders folders) {
    private static final Duration TIMEOUT = Duration.ofMinutes(2);

    /// The tables `build` and `specs`.
    public JsonNode ask(JuliaRuntime julia, Job job) {
        Path script = JuliaScripts.install(folders, MachineProbe.class, "machine.jl");
        List<String> command =
                List.of(julia.executable().toString(), "--startup-file=no", "--compile=min", "-O0", script.toString());
        Supervisor.Finished answer = supervisor.run(command, script.resolveSibling(""), Map.of(), TIMEOUT, job);
        if (answer.exitCode() != 0) {
            throw new UserError("Julia " + julia.version() + " could not describe the machine. " + answer.error());
        }
        return Toml.parse(answer.stdout(), "Julia's description of the machine");
    }
}

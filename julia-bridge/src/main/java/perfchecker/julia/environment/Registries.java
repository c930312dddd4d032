package perfchecker.julia.environment;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import perfchecker.core.AtomicFiles;
import perfchecker.core.Job;
import perfchecker.core.Sha256;
import perfchecker.core.TextFiles;
import perfchecker.core.UserError;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.suite.SemVer;
import perfchecker.julia.cache.CacheLayout;
import perfchecker.julia.process.Supervisor;
import perfchecker.julia.runtime.JuliaScripts;

/// Looks packages up in the installed registries. Pkg reads those, so its answer is kept until one of them changes.
public record Registries(Supervisor supervisor, UserFolders folders) {
    private static final Duration TIMEOUT = Duration.ofMinutes(2);

    public record Registered(String uuid, List<SemVer> versions) {}

    /// Empty for a package that no registry has.
    public Optional<Registered> find(JuliaRuntime julia, String name, Job job) {
        var layout = new CacheLayout(folders);
        var depots = new Depots(julia, layout.depot());
        if (!depots.hasRegistry()) {
            return Optional.empty();
        }
        Path answer = layout.resolutions(Sha256.of(name + "\n" + depots.registryState()))
                .resolve("releases");
        if (!Files.exists(answer)) {
            job.announce("Looking up the releases of " + name);
            AtomicFiles.writeString(answer, askPkg(depots, name, job));
        }
        List<String[]> lines =
                TextFiles.read(answer).lines().map(line -> line.split(" ", 2)).toList();
        return lines.stream()
                .findFirst()
                .map(first -> new Registered(
                        first[0], lines.stream().map(line -> SemVer.of(line[1])).toList()));
    }

    private String askPkg(Depots depots, String name, Job job) {
        Path script = JuliaScripts.install(folders, Registries.class, "releases.jl");
        Path directory = script.resolveSibling("");
        List<String> command = List.of(
                depots.julia().executable().toString(),
                "--startup-file=no",
                "--color=no",
                "--",
                script.toString(),
                name);
        Supervisor.Finished finished = supervisor.run(command, directory, depots.variables(directory), TIMEOUT, job);
        if (finished.exitCode() != 0) {
            throw new UserError("Pkg cannot read the installed registries. " + finished.error());
        }
        return finished.stdout();
    }
}

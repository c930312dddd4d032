package perfchecker.app.usecase;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import perfchecker.core.AtomicFiles;
import perfchecker.core.Job;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.settings.UserFolders;
import perfchecker.julia.process.Supervisor;
import perfchecker.julia.runtime.JuliaLocator;

/// A real Julia with a depot of its own that never goes online, and a tiny package to try it on.
final class SetupFixture implements AutoCloseable {
    final Supervisor supervisor = new Supervisor();
    final UserFolders folders;
    final JuliaLocator locator;
    final Map<String, String> variables;

    SetupFixture(Path home) {
        folders = UserFolders.under(home);
        locator = new JuliaLocator(supervisor, folders);
        Path depot = home.resolve("depot");
        // With a registry present, Pkg does not fetch the default one.
        AtomicFiles.writeString(depot.resolve("registries/Empty/Registry.toml"), """
                name = "Empty"
                uuid = "3e1c7a90-5b24-4f6d-8e37-d1a94c02b6f8"
                [packages]
                """);
        variables = Map.of(
                "JULIA_DEPOT_PATH", depot + File.pathSeparator, "JULIA_PKG_OFFLINE", "true", "JULIA_PKG_SERVER", "");
    }

    static Path tinyPackage(Path folder) throws IOException {
        AtomicFiles.writeString(folder.resolve("Project.toml"), """
                name = "Tiny"
                uuid = "0b0e6d5c-6c2f-4d55-9d0c-3f6a1d6c8e11"
                version = "0.4.0"
                """);
        AtomicFiles.writeString(folder.resolve("src/Tiny.jl"), """
                module Tiny
                export double, state, prepare
                double(x) = 2x
                state() = 5
                prepare() = 6
                end
                """);
        return Files.createDirectories(folder).toRealPath();
    }

    JuliaRuntime julia() {
        return locator.find(null);
    }

    /// The lines that a script prints when run in a project.
    List<String> run(Path project, String script, String... arguments) {
        Stream<String> start =
                Stream.of(julia().executable().toString(), "--startup-file=no", "-O0", "--project=.", "-e", script);
        List<String> command = Stream.concat(start, Stream.of(arguments)).toList();
        Supervisor.Finished finished =
                supervisor.run(command, project, variables, Duration.ofMinutes(2), Job.unattended());
        assertThat(finished.exitCode()).as(finished.stderrTail()).isZero();
        return finished.stdout().lines().toList();
    }

    @Override
    public void close() {
        supervisor.close();
    }
}

package perfchecker.app.usecase.investigate;

import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import perfchecker.app.usecase.compare.Engine;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.source.PackageFolder;
import perfchecker.julia.environment.Environment;

/// The optional packages that a folder's projects, or the user's default environment, have on disk. It only reads
/// files.
final class InstalledPackages {
    private InstalledPackages() {}

    static Set<String> around(Path root, Engine engine) {
        JuliaRuntime julia = engine.julia().get();
        String release = "v" + julia.version().replaceFirst("^(\\d+\\.\\d+).*", "$1");
        return Stream.concat(
                        Stream.of("", "perf", "benchmark", "test", "perf/pluto").map(root::resolve),
                        julia.depots().stream().map(depot -> depot.resolve("environments", release)))
                .filter(project -> PackageFolder.projectFile(project).isPresent())
                .flatMap(project -> {
                    try (Environment environment = engine.environments().existing(julia, project)) {
                        return environment.packages().stream()
                                .filter(name -> environment.folderOf(name).isPresent())
                                .toList()
                                .stream();
                    }
                })
                .collect(Collectors.toSet());
    }
}

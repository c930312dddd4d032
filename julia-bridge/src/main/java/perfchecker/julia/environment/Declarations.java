package perfchecker.julia.environment;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import perfchecker.core.UserError;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.julia.environment.Dependency.Origin;

/// The projects that have a say in a revision's environment.
///
/// @param forWorkloads the user's chosen project, `perf` and `benchmark`, where they exist
/// @param forTests the `test` project
record Declarations(
        RevisionPaths paths,
        Project own,
        Dependency measured,
        List<Project> forWorkloads,
        List<Project> forTests,
        List<Pin> pins) {
    private static final List<String> WORKLOAD_FOLDERS = List.of("perf", "benchmark");

    static Declarations read(EnvironmentRequest request, Consumer<String> log) {
        var paths = new RevisionPaths(request.checkout(), request.export());
        Path folder = paths.export().resolve(request.packagePath());
        Project own = Project.in(folder, paths::describe)
                .orElseThrow(() -> new UserError("This revision is no Julia package: it has no "
                        + paths.describe(folder.resolve("Project.toml")) + "."));
        String uuid = own.declared().uuid();
        if (uuid == null || own.declared().name() == null) {
            throw new UserError(
                    "This revision is no Julia package: " + paths.describe(own.file()) + " lacks a name or a uuid.");
        }

        var forWorkloads = new ArrayList<Project>();
        Optional.ofNullable(request.project()).map(Project::chosen).ifPresent(forWorkloads::add);
        for (String name : request.projectOnly() ? List.<String>of() : WORKLOAD_FOLDERS) {
            Project.in(folder.resolve(name), paths::describe).ifPresent(forWorkloads::add);
        }
        var forTests = new ArrayList<Project>();
        try {
            Project.in(folder.resolve("test"), paths::describe).ifPresent(forTests::add);
        } catch (UserError e) {
            log.accept("Skipped: " + e.getMessage());
        }
        Dependency measured = Dependency.of(own, uuid, new Origin.Folder(folder, true));
        return new Declarations(paths, own, measured, forWorkloads, forTests, request.pins());
    }

    Optional<Pin> pinOf(String uuid) {
        return pins.stream().filter(pin -> pin.uuid().equals(uuid)).findFirst();
    }

    /// In order of precedence.
    List<Project> all() {
        return Stream.of(forWorkloads, forTests, List.of(own))
                .flatMap(List::stream)
                .toList();
    }

    /// The Manifests of this revision's projects, in order of precedence.
    List<Path> manifests(JuliaRuntime julia) {
        return manifestsOf(all().stream(), julia);
    }

    /// The same Manifests in the work tree. They serve a revision that has none, with the versions of the other.
    List<Path> checkoutManifests(JuliaRuntime julia) {
        Path folder = paths.inCheckout(own.folder());
        Stream<String> names = Stream.concat(WORKLOAD_FOLDERS.stream(), Stream.of("test", ""));
        return manifestsOf(names.flatMap(name -> Project.ifReadable(folder.resolve(name)).stream()), julia);
    }

    private static List<Path> manifestsOf(Stream<Project> projects, JuliaRuntime julia) {
        return projects.flatMap(project -> project.manifests(julia).stream())
                .distinct()
                .toList();
    }
}

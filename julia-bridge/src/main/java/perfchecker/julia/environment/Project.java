package perfchecker.julia.environment;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import perfchecker.core.UserError;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.source.PackageFolder;

/// A project on disk, with the files that Julia looks for beside it.
record Project(Path file, ProjectFile declared) {

    /// Reads the project of a folder, if it has one.
    ///
    /// @param describe names a file in an error
    static Optional<Project> in(Path folder, Function<Path, String> describe) {
        return PackageFolder.projectFile(folder).map(file -> {
            String origin = describe.apply(file);
            return new Project(file, ProjectFile.parse(TomlTable.readText(file, origin), origin));
        });
    }

    /// For projects that the user did not point at: a broken one counts as absent.
    static Optional<Project> ifReadable(Path folder) {
        try {
            return in(folder, Path::toString);
        } catch (UserError e) {
            return Optional.empty();
        }
    }

    /// The project that the user named by its folder or its file.
    static Project chosen(Path choice) {
        Path absolute = choice.toAbsolutePath().normalize();
        Path folder = Files.isRegularFile(absolute) ? absolute.resolveSibling("") : absolute;
        return in(folder, Path::toString)
                .orElseThrow(() -> new UserError(choice + " is no Julia project: it has no Project.toml."));
    }

    Path folder() {
        return file.resolveSibling("");
    }

    /// This project, then the workspace that lists it, and so on outwards.
    List<Project> withWorkspaces() {
        var chain = new ArrayList<>(List.of(this));
        for (Path above = folder().getParent(); above != null; above = above.getParent()) {
            ifReadable(above).filter(outer -> outer.hasMember(chain.getLast())).ifPresent(chain::add);
        }
        return chain;
    }

    private boolean hasMember(Project member) {
        return declared.workspace().stream()
                .anyMatch(path -> folder().resolve(path).normalize().equals(member.folder()));
    }

    /// The Manifests that may describe this project. The first is the one that this Julia would use.
    List<Path> manifests(JuliaRuntime julia) {
        List<Project> chain = withWorkspaces();
        return (julia.isAtLeast(1, 12) ? chain.reversed() : chain)
                .stream()
                        .flatMap(project -> project.ownManifest(julia).stream())
                        .toList();
    }

    private Optional<Path> ownManifest(JuliaRuntime julia) {
        String suffix = "-v" + Version.minorRelease(julia.version()) + ".toml";
        return Optional.ofNullable(declared.manifest())
                .flatMap(named -> firstFile(folder(), named))
                .or(() -> firstFile(
                        folder(),
                        "JuliaManifest" + suffix,
                        "Manifest" + suffix,
                        "JuliaManifest.toml",
                        "Manifest.toml"));
    }

    Optional<Path> localPreferences() {
        return firstFile(folder(), "JuliaLocalPreferences.toml", "LocalPreferences.toml");
    }

    static Optional<Path> firstFile(Path folder, String... names) {
        return Stream.of(names)
                .map(folder::resolve)
                .filter(Files::isRegularFile)
                .findFirst();
    }
}

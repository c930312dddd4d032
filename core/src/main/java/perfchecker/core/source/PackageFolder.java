package perfchecker.core.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import perfchecker.core.FileProblems;
import perfchecker.core.UserError;
import perfchecker.core.json.Toml;
import tools.jackson.databind.JsonNode;

/// A folder that holds a Julia package.
///
/// @param root a real path
/// @param version empty when the project file states none
public record PackageFolder(Path root, String name, String version) {
    /// The real path of a package's folder. Fails, saying why, when the folder holds no package.
    public static Path locate(Path folder) {
        return read(folder).root();
    }

    /// Like [#locate], with what the project file says about the package.
    public static PackageFolder read(Path folder) {
        Path root = realFolder(folder);
        Path file = projectFile(root).orElseThrow(() -> noPackage(root, "it has no Project.toml"));
        JsonNode project = Toml.read(file);
        for (String key : new String[] {"name", "uuid"}) {
            if (!project.path(key).isString()) {
                throw noPackage(root, "its " + file.getFileName() + " has no `" + key + "`");
            }
        }
        return new PackageFolder(
                root,
                project.path("name").stringValue(),
                project.path("version").stringValue(""));
    }

    /// The project file of a folder, by Julia's order of preference.
    public static Optional<Path> projectFile(Path folder) {
        return Stream.of("JuliaProject.toml", "Project.toml")
                .map(folder::resolve)
                .filter(Files::isRegularFile)
                .findFirst();
    }

    /// The real path of any folder. Fails, saying why, when it is none.
    public static Path realFolder(Path folder) {
        Path absolute = folder.toAbsolutePath();
        if (!Files.isDirectory(absolute)) {
            String problem = Files.exists(absolute) ? " is a file" : " does not exist";
            throw new UserError(absolute + problem + ". Choose the folder that holds the package's Project.toml.");
        }
        try {
            return absolute.toRealPath();
        } catch (IOException e) {
            throw FileProblems.error("Cannot open " + absolute, e);
        }
    }

    private static UserError noPackage(Path root, String reason) {
        String remedy = Stream.iterate(root.getParent(), folder -> folder != null, Path::getParent)
                .filter(folder -> projectFile(folder).isPresent())
                .findFirst()
                .map(folder -> "Did you mean " + folder + "?")
                .orElse("Choose the folder that holds the package's Project.toml and src.");
        return new UserError(root + " is not a Julia package: " + reason + ". " + remedy);
    }
}

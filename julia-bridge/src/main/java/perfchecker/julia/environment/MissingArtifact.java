package perfchecker.julia.environment;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.julia.environment.Dependency.Origin;

/// An artifact that a package in a folder declares, that no depot has, and that Julia would not fetch on first use.
record MissingArtifact(String name, String packageName, Path file) {

    static List<MissingArtifact> in(List<Dependency> packages, Depots depots) {
        var missing = new ArrayList<MissingArtifact>();
        for (Dependency dependency : packages) {
            if (dependency.origin() instanceof Origin.Folder origin) {
                Project.firstFile(origin.folder(), "JuliaArtifacts.toml", "Artifacts.toml")
                        .ifPresent(file -> {
                            TomlTable artifacts = TomlTable.read(file, file.getFileName() + " of " + dependency.name());
                            artifacts.keys().stream()
                                    .filter(name -> isMissing(artifacts.tables(name), depots))
                                    .forEach(name -> missing.add(new MissingArtifact(name, dependency.name(), file)));
                        });
            }
        }
        return missing;
    }

    String describe() {
        return "the artifact " + name + " of " + packageName;
    }

    private static boolean isMissing(List<TomlTable> builds, Depots depots) {
        boolean downloadable = builds.stream()
                .anyMatch(build -> suits(build, depots.julia())
                        && build.node().has("download")
                        && !build.node().path("lazy").asBoolean(false));
        return downloadable
                && builds.stream()
                        .noneMatch(build -> depots.hasArtifact(Objects.toString(build.text("git-tree-sha1"), "none")));
    }

    private static boolean suits(TomlTable build, JuliaRuntime julia) {
        String system = switch (julia.kernel()) {
            case "Darwin" -> "macos";
            case "NT" -> "windows";
            default -> julia.kernel().toLowerCase(Locale.ROOT);
        };
        return build.text("os") == null
                || (system.equals(build.text("os")) && julia.architecture().equals(build.text("arch")));
    }
}

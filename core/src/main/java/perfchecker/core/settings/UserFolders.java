package perfchecker.core.settings;

import java.nio.file.Path;
import java.util.Optional;
import perfchecker.core.OperatingSystem;

/// Where the workbench keeps the user's settings and its own cache.
public record UserFolders(Path settings, Path cache) {
    private static final String NAME = "perfchecker-workbench";

    /// The system's usual folders, or two folders under `PERFCHECKER_HOME` where that is set.
    public static UserFolders current() {
        Optional<Path> override = variable("PERFCHECKER_HOME");
        if (override.isPresent()) {
            return under(override.get());
        }
        Path home = home();
        return switch (OperatingSystem.CURRENT) {
            case WINDOWS ->
                new UserFolders(
                        variable("APPDATA").orElse(home).resolve(NAME),
                        variable("LOCALAPPDATA").orElse(home).resolve(NAME).resolve("cache"));
            case MAC ->
                new UserFolders(
                        home.resolve("Library/Application Support").resolve(NAME),
                        home.resolve("Library/Caches").resolve(NAME));
            case LINUX ->
                new UserFolders(
                        variable("XDG_CONFIG_HOME")
                                .orElse(home.resolve(".config"))
                                .resolve(NAME),
                        variable("XDG_CACHE_HOME")
                                .orElse(home.resolve(".cache"))
                                .resolve(NAME));
        };
    }

    public static UserFolders under(Path folder) {
        return new UserFolders(folder.resolve("settings"), folder.resolve("cache"));
    }

    /// `HOME` wins, as it does for Julia and Git; Java's own property ignores it.
    public static Path home() {
        return variable("HOME").orElse(Path.of(System.getProperty("user.home")));
    }

    private static Optional<Path> variable(String name) {
        return Optional.ofNullable(System.getenv(name))
                .filter(value -> !value.isEmpty())
                .map(value -> Path.of(value).toAbsolutePath());
    }
}

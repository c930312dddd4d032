package perfchecker.julia.process;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import perfchecker.core.UserError;

/// Finds programs as the system's shell would.
public final class Executables {
    private Executables() {}

    /// The program `name` in `folder`, with the system's suffix.
    public static Optional<Path> in(Path folder, String name) {
        return runnable(folder.resolve(name));
    }

    /// Every program of that name in the folders of a `PATH` value, in order.
    public static List<Path> onPath(String name, String searchPath) {
        return Arrays.stream(searchPath.split(File.pathSeparator, -1))
                .map(entry -> new File(entry, SystemProcesses.executableName(name)))
                // A relative entry would run a program from whatever folder was opened.
                .filter(file -> file.isAbsolute() && file.isFile() && file.canExecute())
                .map(File::toPath)
                .toList();
    }

    /// Checked before the start, because the session launcher would turn a missing program into an exit code.
    static Path require(String program, Path directory) {
        Optional<Path> found = Path.of(program).getParent() == null
                ? onPath(program, Objects.toString(System.getenv("PATH"), "")).stream()
                        .findFirst()
                : runnable(directory.toAbsolutePath().resolve(program));
        return found.orElseThrow(() -> new UserError("Cannot start " + program + ": there is no such program."));
    }

    private static Optional<Path> runnable(Path path) {
        Path file = path.resolveSibling(SystemProcesses.executableName(String.valueOf(path.getFileName())));
        return Files.isRegularFile(file) && Files.isExecutable(file) ? Optional.of(file) : Optional.empty();
    }
}

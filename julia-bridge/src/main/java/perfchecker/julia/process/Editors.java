package perfchecker.julia.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import perfchecker.core.UserError;

/// Opens a file in a graphical editor. That process may outlive the app, since it holds the user's
/// work.
public final class Editors {
    private static final List<String> KNOWN =
            List.of("code", "codium", "cursor", "zed", "subl", "kate", "gvim", "emacs", "gedit");

    private Editors() {}

    /// Takes the editor that `JULIA_EDITOR` or `VISUAL` names if it is a known one, else the first known one on `PATH`.
    public static void open(Path file, int line) {
        if (!Files.isRegularFile(file)) {
            throw new UserError(file + " is not in the work tree.");
        }
        Stream<String> preferred = Stream.of("JULIA_EDITOR", "VISUAL")
                .map(name -> System.getenv().getOrDefault(name, "").strip().split(" ", 2)[0]);
        for (String program : Stream.concat(preferred, KNOWN.stream()).toList()) {
            String name = program.replaceAll(".*[/\\\\]|\\.(exe|cmd)$", "");
            Optional<Path> found = KNOWN.contains(name) ? locate(program) : Optional.empty();
            if (found.isPresent()) {
                start(Stream.concat(Stream.of(found.get().toString()), arguments(name, file, line).stream())
                        .toList());
                return;
            }
        }
        throw new UserError("No editor was found. Put one of these on PATH, or name it in JULIA_EDITOR: "
                + String.join(", ", KNOWN) + ".");
    }

    private static Optional<Path> locate(String program) {
        Path path = Path.of(program);
        return path.isAbsolute()
                ? Executables.in(path.resolveSibling(""), String.valueOf(path.getFileName()))
                : Executables.onPath(program, System.getenv().getOrDefault("PATH", "")).stream()
                        .findFirst();
    }

    private static List<String> arguments(String editor, Path file, int line) {
        return switch (editor) {
            case "code", "codium", "cursor" -> List.of("--goto", file + ":" + line);
            case "zed", "subl" -> List.of(file + ":" + line);
            case "kate" -> List.of("--line", Integer.toString(line), file.toString());
            default -> List.of("+" + line, file.toString());
        };
    }

    static void start(List<String> command) {
        try {
            new ProcessBuilder(SystemProcesses.inOwnSession(command))
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            throw new UserError("Cannot start " + command.getFirst() + ": " + e.getMessage(), e);
        }
    }
}

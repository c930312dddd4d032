package perfchecker.packaging;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/// Runs the programs of a build, whose output goes where this one's does.
final class Programs {
    private Programs() {}

    /// Each word is a path or a text, or a list of them.
    static void run(Object... words) throws IOException {
        List<String> command = Stream.of(words)
                .flatMap(word -> word instanceof List<?> several ? several.stream() : Stream.of(word))
                .map(Object::toString)
                .toList();
        int exitCode =
                new ProcessBuilder(command).inheritIO().start().onExit().join().exitValue();
        if (exitCode != 0) {
            throw new IOException("Exit code " + exitCode + " from: " + String.join(" ", command));
        }
    }

    /// A program of the JDK that this one runs on.
    static Path ofJdk(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name);
    }
}

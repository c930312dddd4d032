package perfchecker.julia.process;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// How to start another class of this program, from any folder.
public final class OwnJava {
    private OwnJava() {}

    /// A class's code source would be shorter than the class path, but a start-up cache that has moved loses it.
    public static List<String> command(List<String> options, Class<?> main) {
        Path home = Path.of(System.getProperty("java.home"));
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(entry -> new File(entry).getAbsolutePath())
                .collect(Collectors.joining(File.pathSeparator));
        var command = new ArrayList<String>();
        command.add(
                Executables.require(home.resolve("bin/java").toString(), home).toString());
        command.addAll(options);
        command.addAll(List.of("-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", classPath, main.getName()));
        return command;
    }
}

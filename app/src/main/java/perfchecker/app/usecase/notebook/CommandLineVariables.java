package perfchecker.app.usecase.notebook;

import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import perfchecker.app.Main;

/// What a notebook needs in its environment to call this very program, wherever that is installed.
final class CommandLineVariables {
    private CommandLineVariables() {}

    static Map<String, String> ofThisProcess() {
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(entry -> new File(entry).getAbsolutePath())
                .collect(Collectors.joining(File.pathSeparator));
        List<String> command = List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                // No collector threads and no optimising compiler may compete with Julia while it is timed.
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-cp",
                classPath,
                Main.class.getName());
        var variables = new HashMap<>(Map.of("PERFCHECKER_COMMAND", String.join("\n", command)));
        // Pluto overwrites this one in its notebooks, which put it back for what they measure.
        Optional.ofNullable(System.getenv("OPENBLAS_NUM_THREADS"))
                .ifPresent(threads -> variables.put("PERFCHECKER_OPENBLAS_NUM_THREADS", threads));
        return variables;
    }
}

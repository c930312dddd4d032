package perfchecker.app.usecase.notebook;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import perfchecker.app.Main;
import perfchecker.julia.process.OwnJava;

/// What a notebook needs in its environment to call this very program, wherever that is installed.
final class CommandLineVariables {
    private CommandLineVariables() {}

    static Map<String, String> ofThisProcess() {
        // No optimising compiler may compete with Julia while it is timed.
        List<String> command = OwnJava.command(List.of("-XX:TieredStopAtLevel=1"), Main.class);
        var variables = new HashMap<>(Map.of("PERFCHECKER_COMMAND", String.join("\n", command)));
        // Pluto overwrites this one in its notebooks, which put it back for what they measure.
        Optional.ofNullable(System.getenv("OPENBLAS_NUM_THREADS"))
                .ifPresent(threads -> variables.put("PERFCHECKER_OPENBLAS_NUM_THREADS", threads));
        return variables;
    }
}

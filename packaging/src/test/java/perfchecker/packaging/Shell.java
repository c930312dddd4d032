package perfchecker.packaging;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/// Runs Bash in a scratch folder, which is also where the settings and the tools go.
record Shell(Path folder) {
    static final Path CHECKOUT = Path.of(System.getProperty("perfchecker.checkout"));

    record Result(int exitCode, String stdout, String stderr) {}

    /// Runs `script` with the launcher's functions defined.
    Result withFunctions(String script, String... arguments) {
        return run("set -euo pipefail; source \"$checkout/packaging/scripts/all.sh\"; " + script, arguments);
    }

    Result run(String script, String... arguments) {
        try {
            Path stdout = Files.createTempFile(folder, "stdout-", "");
            Path stderr = Files.createTempFile(folder, "stderr-", "");
            var command = new ProcessBuilder("bash", "-c", script, "bash");
            command.command().addAll(List.of(arguments));
            command.environment().remove("DISPLAY");
            command.environment().remove("COLUMNS");
            command.environment()
                    .putAll(Map.of(
                            "checkout", CHECKOUT.toString(),
                            "JAVA_HOME", System.getProperty("java.home"),
                            "PERFCHECKER_HOME", folder.resolve("home").toString(),
                            "PERFCHECKER_TOOLS", folder.resolve("tools").toString()));
            Process process = command.directory(folder.toFile())
                    .redirectOutput(stdout.toFile())
                    .redirectError(stderr.toFile())
                    .start();
            process.getOutputStream().close();
            return new Result(process.onExit().join().exitValue(), Files.readString(stdout), Files.readString(stderr));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /// Copies what a build needs, and the launcher, to `name`.
    Path copyCheckout(String name) {
        Result copied = withFunctions("""
                mkdir "$1"
                (cd "$checkout" && with_sources tar -cf - perfchecker packaging/scripts) | tar -xf - -C "$1"
                """, name);
        if (copied.exitCode() != 0) {
            throw new IllegalStateException(copied.stderr());
        }
        return folder.resolve(name);
    }
}

package perfchecker.julia.process;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;

/// The app's end of the pipe to the [Watchdog]. Nothing waits for that JVM to boot: the pipe holds the messages.
final class WatchdogLink {
    private final Map<String, Family> guarded = new HashMap<>();
    private @Nullable Process watchdog;

    /// Starts a watchdog if there is none, or if somebody killed it.
    synchronized void guard(Family family) {
        guarded.put(family.marker(), family);
        if (!send(guardLine(family))) {
            watchdog = start();
            for (Family known : guarded.values()) {
                send(guardLine(known));
            }
        }
    }

    synchronized void release(Family family) {
        guarded.remove(family.marker());
        send(family.marker());
    }

    /// Call it when no child is left.
    synchronized void close() {
        if (watchdog != null) {
            watchdog.destroyForcibly();
            watchdog = null;
        }
    }

    private static String guardLine(Family family) {
        return family.marker() + " " + family.leader() + " " + family.since();
    }

    private boolean send(String line) {
        if (watchdog == null) {
            return false;
        }
        try {
            OutputStream pipe = watchdog.getOutputStream();
            pipe.write((line + "\n").getBytes(StandardCharsets.US_ASCII));
            pipe.flush();
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    private static Process start() {
        Path javaHome = Path.of(System.getProperty("java.home"));
        List<String> command = OwnJava.command(List.of("-Xint", "-Xmx32m"), Watchdog.class);
        var builder = new ProcessBuilder(SystemProcesses.inOwnSession(command))
                .directory(javaHome.toFile())
                .redirectOutput(Redirect.DISCARD)
                .redirectError(Redirect.DISCARD);
        // Options meant for the app, such as another collector, could keep this JVM from starting.
        builder.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        try {
            return builder.start();
        } catch (IOException e) {
            throw new UserError("Cannot start the process that guards Julia's workers: " + e.getMessage(), e);
        }
    }
}

package perfchecker.julia.process;

import com.pty4j.PtyProcessBuilder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import perfchecker.core.CancelledException;
import perfchecker.core.Job;
import perfchecker.core.UserError;

/// Starts every child process. Closing it, or the death of this JVM, kills them and their descendants.
public final class Supervisor implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(20);
    private static final int STDOUT_CHARACTERS = 16 << 20;
    private static final int STDERR_CHARACTERS = 8 << 10;

    private final Set<Child> children = ConcurrentHashMap.newKeySet();
    private final WatchdogLink watchdog = new WatchdogLink();
    private boolean closed;

    /// How a process ended.
    public record Finished(int exitCode, String stdout, String stderrTail, boolean timedOut) {
        /// The error that Julia printed, without its stack trace.
        public String error() {
            String error = stderrTail.substring(Math.max(0, stderrTail.indexOf("ERROR: ")));
            return timedOut ? "It did not finish in time." : error.split("\nStacktrace:", 2)[0].strip();
        }
    }

    /// Starts a process in a session of its own, so that a terminal's Ctrl+C does not reach it.
    ///
    /// @param variables laid over the inherited ones
    public Child start(List<String> command, Path directory, Map<String, String> variables) {
        return start(command, directory, variables, _ -> false);
    }

    /// The same, for a process that must not see all of the inherited variables.
    ///
    /// @param withheld tells by its name whether an inherited variable is left out
    public Child start(
            List<String> command, Path directory, Map<String, String> variables, Predicate<String> withheld) {
        var builder = new ProcessBuilder(SystemProcesses.inOwnSession(located(command, directory)))
                .directory(directory.toFile());
        builder.environment().keySet().removeIf(withheld);
        builder.environment().putAll(variables);
        return guarded(command.getFirst(), builder.environment(), builder::start);
    }

    /// Starts a process on a pseudo-terminal of its own, which also makes it the leader of a session.
    public Child startInTerminal(List<String> command, Path directory, Map<String, String> variables) {
        var environment = new HashMap<>(System.getenv());
        environment.putAll(variables);
        var builder = new PtyProcessBuilder(located(command, directory).toArray(String[]::new))
                .setDirectory(directory.toString());
        return guarded(
                command.getFirst(),
                environment,
                () -> builder.setEnvironment(environment).start());
    }

    private static List<String> located(List<String> command, Path directory) {
        var arguments = new ArrayList<>(command);
        arguments.set(0, Executables.require(command.getFirst(), directory).toString());
        return arguments;
    }

    private interface Starter {
        Process start() throws IOException;
    }

    /// Marks the `environment` that `starter` will use.
    private synchronized Child guarded(String program, Map<String, String> environment, Starter starter) {
        if (closed) {
            // The app is shutting down under a job that is still running.
            throw new CancelledException();
        }
        // The watchdog hears of the family first, so that there is no moment in which a child is unguarded.
        Family unborn = Family.create();
        environment.put(unborn.marker(), "1");
        watchdog.guard(unborn);
        Process process;
        try {
            process = starter.start();
        } catch (IOException e) {
            watchdog.release(unborn);
            throw new UserError("Cannot start " + program + ": " + e.getMessage(), e);
        }
        Family family = unborn.ledBy(process.pid());
        watchdog.guard(family);

        var child = new Child(process, family);
        children.add(child);
        child.whenEnded(() -> {
            watchdog.release(family);
            children.remove(child);
        });
        return child;
    }

    /// Runs a process to its end, with no input. Its error output goes to the job's log.
    public Finished run(
            List<String> command, Path directory, Map<String, String> variables, Duration timeout, Job job) {
        job.cancellation().throwIfRequested();
        Child child = start(command, directory, variables);
        OutputTail stdout = OutputTail.follow(child.stdout(), STDOUT_CHARACTERS, _ -> {});
        OutputTail stderr = OutputTail.follow(child.stderr(), STDERR_CHARACTERS, job.log());
        boolean ended;
        try (child) {
            child.stdin().close();
            ended = awaitEnd(child, timeout, job);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Finished(child.exitCode(), stdout.finish(), stderr.finish(), !ended);
    }

    private static boolean awaitEnd(Child child, Duration timeout, Job job) {
        long started = System.nanoTime();
        while (!child.waitFor(POLL)) {
            job.cancellation().throwIfRequested();
            if (Duration.ofNanos(System.nanoTime() - started).compareTo(timeout) > 0) {
                return false;
            }
        }
        return true;
    }

    @Override
    public synchronized void close() {
        closed = true;
        children.forEach(Child::close);
        watchdog.close();
    }
}

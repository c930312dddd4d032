package perfchecker.julia.network;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.network.Counters;
import perfchecker.julia.process.Child;
import perfchecker.julia.process.Supervisor;

/// A network of its own, which only the processes started in it can use.
public final class NetworkNamespace implements AutoCloseable {
    private static final Duration STEP_TIMEOUT = Duration.ofSeconds(60);
    private static final Duration POLL = Duration.ofMillis(20);

    private final Supervisor supervisor;
    private final NamespaceCommands commands;
    private final Job job;
    private final List<Child> helpers = new ArrayList<>();
    private final long holder;

    NetworkNamespace(Supervisor supervisor, NamespaceCommands commands, Job job) {
        this.supervisor = supervisor;
        this.commands = commands;
        this.job = job;
        try {
            holder = hold();
            step(commands.raiseLoopback(holder));
            if (commands.isolation().external()) {
                connect();
                chooseResolver();
            }
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private long hold() {
        Child child = startHelper(commands.hold());
        try {
            String line = new BufferedReader(new InputStreamReader(child.stdout(), UTF_8)).readLine();
            if (line == null || !line.matches("\\d+ .*")) {
                throw new UserError(Objects.toString(line, "") + complaint(child));
            }
            return Long.parseLong(line.substring(0, line.indexOf(' ')));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void connect() {
        Child slirp = startHelper(commands.connect(holder));
        Instant deadline = Instant.now().plus(STEP_TIMEOUT);
        while (Counters.defaultInterface(step(commands.table(holder, "route"))).isEmpty()) {
            if (slirp.waitFor(POLL) || Instant.now().isAfter(deadline)) {
                throw new UserError("slirp4netns did not connect. " + complaint(slirp));
            }
        }
    }

    /// The mount keeps the file's content after its name is gone.
    private void chooseResolver() {
        String file = "/tmp/perfchecker-resolv-" + UUID.randomUUID();
        try (Child writer = startHelper(commands.write(file))) {
            try (OutputStream in = writer.stdin()) {
                in.write(commands.resolverText().getBytes(UTF_8));
            }
            writer.waitFor(STEP_TIMEOUT);
            step(commands.useResolver(holder, file));
        } catch (IOException e) {
            throw new UserError("Cannot write " + file + ": " + e.getMessage(), e);
        } finally {
            supervisor.run(commands.remove(file), commands.directory(), Map.of(), STEP_TIMEOUT, Job.unattended());
        }
    }

    private Child startHelper(List<String> command) {
        Child child = supervisor.start(command, commands.directory(), Map.of());
        helpers.add(child);
        return child;
    }

    private static String complaint(Child child) {
        child.waitFor(Duration.ofSeconds(1));
        child.close();
        try {
            return new String(child.stderr().readAllBytes(), UTF_8).strip();
        } catch (IOException e) {
            return "It ended with exit code " + child.exitCode() + ".";
        }
    }

    private String step(List<String> command) {
        Supervisor.Finished finished = supervisor.run(command, commands.directory(), Map.of(), STEP_TIMEOUT, job);
        if (finished.exitCode() != 0) {
            throw new UserError(finished.error());
        }
        return finished.stdout();
    }

    /// The words that make the command after them start in this namespace.
    public List<String> launcher() {
        return commands.inside(holder, List.of());
    }

    /// Runs a command to its end, after which none of its descendants is left.
    public Supervisor.Finished run(List<String> command, Duration timeout, Job watching) {
        return supervisor.run(
                commands.measured(holder, command, timeout), commands.directory(), Map.of(), timeout, watching);
    }

    public Counters counters(String interfaceName) {
        return Counters.of(step(commands.table(holder, "dev")), interfaceName);
    }

    @Override
    public void close() {
        helpers.reversed().forEach(Child::close);
    }
}

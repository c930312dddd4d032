package perfchecker.app.usecase.instrument;

import java.nio.file.Files;
import java.time.Duration;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.network.CommandTraffic;
import perfchecker.core.network.Counters;
import perfchecker.core.report.Phrases;
import perfchecker.core.usecase.Network;
import perfchecker.julia.network.NetworkIsolation;
import perfchecker.julia.network.NetworkNamespace;
import perfchecker.julia.process.Supervisor;

/// Counts with real namespaces.
record IsolatedCommands(NetworkIsolation namespaces) implements Network {
    private static final int OUTPUT_CHARACTERS = 16_384;

    /// As the `timeout` program has it.
    private static final int TIMED_OUT = 124;

    @Override
    public CommandTraffic measure(Request request, Job job) {
        String name = request.interfaceName();
        if (!request.isolation().interfaces().contains(name)) {
            throw new UserError("--interface must be %s, since the namespace has no other, and \"%s\" is not."
                    .formatted(String.join(" or ", request.isolation().interfaces()), name));
        }
        if (!Files.isDirectory(request.directory())) {
            throw new UserError("--directory must name a folder, and " + request.directory() + " is none.");
        }
        try (NetworkNamespace namespace = namespaces.open(request.isolation(), request.directory(), job)) {
            job.announce("Running " + request.command().getFirst());
            var errors = new FirstLines(OUTPUT_CHARACTERS);
            long opened = System.nanoTime();
            Counters before = namespace.counters(name);
            long started = System.nanoTime();
            Supervisor.Finished finished = namespace.run(request.command(), request.timeout(), errors.following(job));
            Duration workload = Duration.ofNanos(System.nanoTime() - started);
            requireStarted(finished);
            Counters change = namespace.counters(name).since(before);
            return new CommandTraffic(
                    request.isolation(),
                    name,
                    request.command(),
                    finished.timedOut() ? TIMED_OUT : finished.exitCode(),
                    finished.timedOut(),
                    change,
                    Duration.ofNanos(System.nanoTime() - opened),
                    workload,
                    request.includeOutput() ? Phrases.cut(finished.stdout(), OUTPUT_CHARACTERS) : "",
                    request.includeOutput() ? errors.text() : "");
        }
    }

    /// A command that never started has not sent zero bytes.
    private static void requireStarted(Supervisor.Finished finished) {
        if (finished.exitCode() != 0 && finished.stderrTail().startsWith("nsenter: ")) {
            throw new UserError(
                    "The command did not start. " + finished.stderrTail().strip());
        }
    }
}

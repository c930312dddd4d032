package perfchecker.julia.worker;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import perfchecker.core.CancelledException;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.json.TomlText;
import perfchecker.core.measure.Failure;
import perfchecker.julia.process.Child;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// Sends a request and waits for its reply, unless the worker dies, hangs or floods its output, or the user cancels.
final class WorkerChannel implements AutoCloseable {
    private static final long POLL_MILLIS = 25;
    private static final long FLOOD_CHARACTERS = 256L << 20;
    private static final Duration CLEANUP_PATIENCE = Duration.ofMinutes(1);
    private static final Duration PATIENCE_BEFORE_INTERRUPT = Duration.ofMillis(500);
    private static final JsonMapper JSON = JsonMapper.shared();

    /// Stands in the queue for the end of the stream; no reply is empty.
    private static final String END = "";

    private final Child child;
    private final Job job;
    private final WorkerLog log;
    private final BlockingQueue<String> replies = new LinkedBlockingQueue<>();
    private boolean open = true;
    private @Nullable Long sharedStart;

    WorkerChannel(Child child, Job job) {
        this.child = child;
        this.job = job;
        this.log = new WorkerLog(child.stderr(), job.log());
        Thread.ofPlatform().daemon().name("worker replies").start(this::readReplies);
    }

    private void readReplies() {
        try (var in = new BufferedReader(new InputStreamReader(child.stdout(), StandardCharsets.UTF_8))) {
            in.lines().forEach(replies::add);
        } catch (IOException | UncheckedIOException _) {
            // The stream broke because the process ended, which the marker reports.
        }
        replies.add(END);
    }

    void stopRestartingTheClock() {
        sharedStart = System.nanoTime();
    }

    boolean isOpen() {
        return open;
    }

    /// The exit code of a worker that is no longer open.
    int exitCode() {
        return child.exitCode();
    }

    /// Fails with a [WorkerFailure] when the reply is one, or does not come.
    ///
    /// @param hasCleanup whether a cancel must let the request clean up before the process is killed
    JsonNode ask(Map<String, Object> request, Duration timeout, boolean hasCleanup) {
        job.cancellation().throwIfRequested();
        send(request);
        return receive(timeout, hasCleanup);
    }

    /// For a request that is itself a cleanup.
    void askDespiteCancel(Map<String, Object> request, Duration timeout) {
        send(request);
        receive(timeout, true);
    }

    private void send(Map<String, Object> request) {
        try {
            child.stdin().write(("request = " + TomlText.inline(request) + "\n").getBytes(StandardCharsets.UTF_8));
            child.stdin().flush();
        } catch (IOException _) {
            throw exited();
        }
    }

    JsonNode receive(Duration timeout, boolean hasCleanup) {
        JsonNode reply = JSON.readTree(awaitLine(timeout, hasCleanup));
        if (!reply.has("stage")) {
            return reply;
        }
        String stage = reply.path("stage").stringValue();
        String output = "";
        if (stage.equals("import")) {
            close();
            output = log.finish();
        }
        throw new WorkerFailure(Causes.ofStage(stage, reply.path("cause").stringValue(), output));
    }

    private String awaitLine(Duration timeout, boolean hasCleanup) {
        long start = sharedStart != null ? sharedStart : System.nanoTime();
        long printedBefore = log.characters();
        while (true) {
            String line = poll(Duration.ofMillis(POLL_MILLIS));
            if (END.equals(line)) {
                throw exited();
            } else if (line != null) {
                return line;
            } else if (job.cancellation().isRequested()) {
                throw cancel(hasCleanup);
            } else if (log.characters() - printedBefore > FLOOD_CHARACTERS) {
                throw killed(Causes.ofFlood(FLOOD_CHARACTERS));
            } else if (System.nanoTime() - start > timeout.toNanos()) {
                throw killed(Causes.ofTimeout(timeout));
            }
        }
    }

    private CancelledException cancel(boolean hasCleanup) {
        try (this) {
            if (hasCleanup) {
                awaitCleanup();
            }
        }
        return new CancelledException();
    }

    private void awaitCleanup() {
        String line = poll(PATIENCE_BEFORE_INTERRUPT);
        if (line == null) {
            child.interrupt();
            line = poll(CLEANUP_PATIENCE);
        }
        String remains = " What its `prepare` created may remain.";
        if (line == null || line.equals(END)) {
            throw new UserError("Cancelled, but the workload ended without finishing its cleanup." + remains);
        }
        JsonNode reply = JSON.readTree(line);
        if (reply.path("stage").stringValue("").equals("cleanup")) {
            throw new UserError(
                    "Cancelled, but `cleanup` failed: " + reply.path("cause").stringValue() + "." + remains);
        }
    }

    private @Nullable String poll(Duration patience) {
        try {
            return replies.poll(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            throw new CancelledException();
        }
    }

    private WorkerFailure exited() {
        child.waitFor(Duration.ofSeconds(5));
        close();
        return new WorkerFailure(Causes.ofExit(child.exitCode(), log.finish()));
    }

    private WorkerFailure killed(Failure failure) {
        close();
        return new WorkerFailure(failure);
    }

    @Override
    public void close() {
        open = false;
        child.close();
    }
}

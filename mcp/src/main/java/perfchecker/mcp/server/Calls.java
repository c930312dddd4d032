package perfchecker.mcp.server;

import io.modelcontextprotocol.modern.McpSchema.CallToolOutcome;
import io.modelcontextprotocol.modern.McpSchema.CallToolResult;
import io.modelcontextprotocol.modern.McpSchema.TextContent;
import io.modelcontextprotocol.modern.server.McpAsyncNotifier;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import perfchecker.core.Cancellation;
import perfchecker.core.CancelledException;
import perfchecker.core.Job;
import perfchecker.core.Progress;
import perfchecker.core.UserError;
import perfchecker.core.report.Phrases;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;
import tools.jackson.databind.JsonNode;

/// Runs calls as jobs, with progress and cancellation. Those that measure take turns, or each would disturb the other.
final class Calls implements AutoCloseable {
    /// Clients give up on a call that stays silent, so progress is sent by the clock.
    private static final Duration HEARTBEAT = Duration.ofSeconds(1);

    private final Job session;
    private final ExecutorService queue = Executors.newSingleThreadExecutor();
    private final Set<Cancellation> unfinished = ConcurrentHashMap.newKeySet();

    Calls(Job session) {
        this.session = session;
    }

    Mono<CallToolOutcome> atOnce(Supplier<JsonNode> work) {
        return Mono.fromSupplier(() -> outcome(work, () -> "")).subscribeOn(Schedulers.boundedElastic());
    }

    Mono<CallToolOutcome> inTurn(Function<Job, JsonNode> work, McpAsyncNotifier notifier) {
        var activity = new AtomicReference<>(unfinished.isEmpty() ? "Starting" : "Waiting for an earlier call");
        var cancellation = new Cancellation();
        unfinished.add(cancellation);
        CompletableFuture<CallToolOutcome> result =
                CompletableFuture.supplyAsync(() -> run(work, cancellation, activity), queue);
        Mono<CallToolOutcome> heartbeat = Flux.interval(Duration.ZERO, HEARTBEAT)
                .onBackpressureDrop()
                .concatMap(beat -> notifier.progress(beat.doubleValue(), null, activity.get()))
                .then(Mono.never());
        // The job is asked to stop and never interrupted, so that it cleans up.
        return heartbeat.or(Mono.fromFuture(result, true)).doOnCancel(cancellation::request);
    }

    private CallToolOutcome run(
            Function<Job, JsonNode> work, Cancellation cancellation, AtomicReference<String> activity) {
        var refusal = new AtomicReference<>("");
        var job = new Job(cancellation, progress -> activity.set(describe(progress)), session.log(), download -> {
            boolean allowed = session.downloadConsent().test(download);
            if (!allowed) {
                refusal.set("\nNot done, since the server was started without --allow-downloads: " + download);
            }
            return allowed;
        });
        try {
            return outcome(
                    () -> {
                        cancellation.throwIfRequested();
                        return work.apply(job);
                    },
                    refusal::get);
        } finally {
            unfinished.remove(cancellation);
        }
    }

    private static String describe(Progress progress) {
        if (progress instanceof Progress.Measuring(String activity, double fraction, Duration left, var _)) {
            return "%s (%d%%%s)"
                    .formatted(
                            activity,
                            Math.round(100 * fraction),
                            left == null ? "" : ", about " + Phrases.duration(left) + " left");
        }
        return progress.activity();
    }

    /// A failure is a result too, which the model gets to read.
    private static CallToolOutcome outcome(Supplier<JsonNode> work, Supplier<String> remark) {
        try {
            JsonNode result = work.get();
            return text(result.toString())
                    .structuredContent(result)
                    .isError(false)
                    .build();
        } catch (RuntimeException e) {
            String cause = switch (e) {
                case CancelledException _ -> "Cancelled.";
                case UserError _ -> e.getMessage();
                default -> "Unexpected error: " + e;
            };
            return text(cause + remark.get()).isError(true).build();
        }
    }

    private static CallToolResult.Builder text(String text) {
        return CallToolResult.builder().addContent(TextContent.builder(text).build());
    }

    /// Cancels what is unfinished, and waits for its cleanup.
    @Override
    public void close() {
        unfinished.forEach(Cancellation::request);
        queue.close();
    }
}

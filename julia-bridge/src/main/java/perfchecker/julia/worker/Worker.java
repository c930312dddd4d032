package perfchecker.julia.worker;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import perfchecker.core.cases.Case;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Expression;
import perfchecker.core.cases.Workload;
import perfchecker.core.items.ItemSample;
import perfchecker.core.items.Outline;
import perfchecker.core.items.TestItem;
import perfchecker.core.json.Json;
import perfchecker.core.measure.Correctness;
import perfchecker.core.measure.Samples;
import perfchecker.core.paired.Batch;
import perfchecker.core.suite.Feature;
import perfchecker.core.suite.FeatureOptions;
import perfchecker.core.suite.Qualification;
import tools.jackson.databind.JsonNode;

/// A running worker. Every request may fail with a [WorkerFailure], after which [#isAlive] tells whether to go on.
public final class Worker implements AutoCloseable {
    /// Importing may precompile a package and all that it depends on.
    private static final int TIMEOUTS_PER_IMPORT = 15;

    /// As the core of a batch: wherever the system puts the worker.
    public static final int ANY_CORE = -1;

    private final WorkerChannel channel;
    private final Duration timeout;
    private final Deque<Integer> unfinished = new ArrayDeque<>();
    private int definedCases;
    private long idleCollectionNanos;

    /// A case that the worker has loaded.
    ///
    /// @param statedEvaluations what a BenchmarkTools leaf asks for in each sample; 0 if it is free to choose
    /// @param hasUnusedOracle whether a feature's file defines an oracle that the suite does not declare
    /// @param notes cautions about what is timed, as sentences
    public record Defined(
            int number,
            boolean hasOracle,
            boolean hasUnusedOracle,
            boolean hasCleanup,
            int statedEvaluations,
            String collectorVersion,
            List<String> notes) {
        /// What the oracle has said if no request has failed.
        public Correctness correctness() {
            return hasOracle ? Correctness.PASSED : Correctness.NOT_CHECKED;
        }
    }

    /// How much to measure.
    ///
    /// @param discarded samples taken first, to fill the caches
    public record BatchPlan(int samples, int evaluations, int discarded) {}

    /// A batch and the processor core that it ended on.
    public record Taken(Batch batch, int core) {}

    /// A loaded package, the file that defines it, and what loading it cost.
    public record Imported(Path entryFile, Batch cost) {}

    /// A benchmark of a suite, with the tags of its groups.
    public record Leaf(String keyPath, List<String> tags) {}

    Worker(WorkerChannel channel, Duration timeout) {
        this.channel = channel;
        this.timeout = timeout;
    }

    public boolean isAlive() {
        return channel.isOpen();
    }

    /// The exit code of a worker that is no longer alive.
    public int exitCode() {
        return channel.exitCode();
    }

    /// From now on the requests share the timeout, instead of having one each.
    public void limitAllRequestsToOneTimeout() {
        channel.stopRestartingTheClock();
    }

    public Imported importPackage(String name) {
        JsonNode reply = askAboutPackage("import", name);
        return new Imported(Path.of(reply.path("path").stringValue()), batchOf(reply));
    }

    public Batch precompile(String name) {
        return batchOf(askAboutPackage("precompile", name));
    }

    private JsonNode askAboutPackage(String type, String name) {
        return channel.ask(Map.of("type", type, "package", name), timeout.multipliedBy(TIMEOUTS_PER_IMPORT), false);
    }

    /// The leaves of the package's suite, sorted.
    ///
    /// @param seed for whatever the file draws at random
    public List<Leaf> listSuite(int seed) {
        JsonNode reply = ask(Map.of("type", "list", "source", Workload.SuiteLeaf.FILE, "seed", seed));
        return reply.path("leaves")
                .valueStream()
                .map(leaf -> new Leaf(
                        leaf.path("id").stringValue(),
                        leaf.path("tags")
                                .valueStream()
                                .map(JsonNode::stringValue)
                                .toList()))
                .sorted(Comparator.comparing(Leaf::keyPath))
                .toList();
    }

    /// Loads a case without running it.
    ///
    /// @param packageName what a typed expression imports
    /// @param seed for whatever the workload draws at random
    /// @param layout decides the padding before the case's code and data; 0 for none
    public Defined define(Case.WarmOperation operation, String packageName, int seed, int layout) {
        int number = ++definedCases;
        var request =
                new HashMap<String, Object>(Map.of("type", "define", "case", number, "seed", seed, "layout", layout));
        request.put("collector", operation.collector().juliaPackage().orElse(""));
        request.putAll(describe(operation.workload(), packageName));
        JsonNode reply = ask(request);
        if (reply.path("finish").booleanValue(false)) {
            unfinished.push(number);
        }
        return new Defined(
                number,
                reply.path("oracle").booleanValue(),
                reply.path("unused_oracle").booleanValue(false),
                reply.path("cleanup").booleanValue(),
                reply.path("evaluations").intValue(),
                reply.path("version").stringValue(),
                Json.toStrings(reply.path("notes")));
    }

    /// The fields of a request that say what a workload is.
    static Map<String, Object> describe(Workload workload, String packageName) {
        return switch (workload) {
            case Workload.Factory(Path source, String name, var parameters) ->
                Map.of("kind", "scenario", "source", source.toString(), "factory", name, "parameters", parameters);
            case Workload.SuiteLeaf(String keyPath) ->
                Map.of("kind", "leaf", "source", Workload.SuiteLeaf.FILE, "leaf", keyPath);
            case Workload.FeatureFile(Path source, Feature feature, FeatureOptions options, boolean alone) ->
                Map.of(
                        "kind",
                        "feature",
                        "source",
                        source.toString(),
                        "alone",
                        alone,
                        "fresh",
                        options.isFresh(),
                        "gc",
                        !alone || options.allowsCollection(),
                        "oracle",
                        feature.oracle() == null ? "" : feature.oracle().function());
            case Workload.Item(TestItem item) -> ItemMessages.describe(item, packageName);
            case Workload.Typed(Expression(String setup, String code)) ->
                Map.of("kind", "expression", "package", packageName, "setup", setup, "code", code);
        };
    }

    /// Parses texts, and evaluates none of them.
    public List<Outline> outline(List<String> texts) {
        return ask(Map.of("type", "outline", "texts", texts))
                .path("files")
                .valueStream()
                .map(ItemMessages::outline)
                .toList();
    }

    /// Runs a whole test item once, as a test runner would.
    public ItemSample runItem(TestItem item, String packageName) {
        var request = new HashMap<>(ItemMessages.describe(item, packageName));
        request.put("type", "run-item");
        return ItemMessages.sample(ask(request));
    }

    /// Loads a collector's package and compiles its sampling, which a case would otherwise wait for.
    public void prepare(Collector collector) {
        ask(Map.of("type", "collector", "collector", collector.juliaPackage().orElse("")));
    }

    /// Runs the probes of a feature and, unless one of them blocks, its oracle.
    public Qualification qualify(Defined defined, Feature feature, boolean withOracle) {
        Feature.Oracle oracle = withOracle ? feature.oracle() : null;
        String unchecked = defined.hasUnusedOracle ? Qualification.UNUSED_ORACLE : "no correctness oracle was declared";
        var withoutOracle = new Qualification.Answer(Qualification.Outcome.NOT_CHECKED, unchecked, Json.object());
        if (oracle == null && feature.probes().isEmpty()) {
            return new Qualification(List.of(), null, withoutOracle);
        }
        List<Map<String, Object>> probes = feature.probes().stream()
                .map(probe -> Map.<String, Object>of("function", probe.function(), "blocking", probe.blocking()))
                .toList();
        Map<String, Object> request = Map.of(
                "type",
                "qualify",
                "case",
                defined.number,
                "probes",
                probes,
                "oracle",
                oracle != null,
                "required",
                oracle != null && oracle.required());
        JsonNode reply = channel.ask(request, timeout, defined.hasCleanup);
        List<Qualification.Probed> answers = IntStream.range(0, probes.size())
                .mapToObj(index -> new Qualification.Probed(
                        feature.probes().get(index),
                        Qualification.Answer.read(reply.path("probes").path(index))))
                .toList();
        return new Qualification(
                answers, oracle, oracle == null ? withoutOracle : Qualification.Answer.read(reply.path("correctness")));
    }

    /// The snapshots `process` and, where a probe of the feature is named, `external`.
    public JsonNode memory(Defined defined, String probe) {
        return ask(Map.of("type", "memory", "case", defined.number, "probe", probe));
    }

    /// Cleans up the states that features have reused.
    public void finish() {
        while (!unfinished.isEmpty()) {
            channel.askDespiteCancel(Map.of("type", "finish", "case", unfinished.pop()), timeout);
        }
    }

    /// Takes samples, then collects their garbage, so that every batch starts alike.
    public Taken takeBatch(Defined defined, BatchPlan plan, int seed, int core) {
        return run(defined, plan, seed, core, true);
    }

    /// Runs a case once, which compiles it.
    public void warmUp(Defined defined, int seed) {
        run(defined, new BatchPlan(1, 1, 0), seed, ANY_CORE, false);
    }

    /// Takes samples, and collects their garbage afterwards if asked to.
    public Taken run(Defined defined, BatchPlan plan, int seed, int core, boolean collect) {
        Map<String, Object> request = Map.of(
                "type",
                "batch",
                "case",
                defined.number,
                "samples",
                plan.samples,
                "evaluations",
                plan.evaluations,
                "discarded",
                plan.discarded,
                "seed",
                seed,
                "core",
                core,
                "collect",
                collect);
        JsonNode reply = channel.ask(request, timeout, defined.hasCleanup);
        return new Taken(batchOf(reply), reply.path("core").intValue());
    }

    /// Times an evaluation of a case that has not run yet, with all that it compiles.
    public Batch timeFirstCall(Defined defined) {
        return batchOf(channel.ask(Map.of("type", "first-call", "case", defined.number), timeout, defined.hasCleanup));
    }

    /// Whether the states of a case are independent, so that several may be prepared ahead and timed together.
    public boolean allowsBatches(Defined defined) {
        return ask(Map.of("type", "check-batching", "case", defined.number))
                .path("allowed")
                .booleanValue();
    }

    /// What a collector reads for one evaluation of nothing.
    public double emptyLoopNanos(Collector collector, int evaluations) {
        String name = collector.juliaPackage().orElse("");
        return ask(Map.of("type", "empty-loop", "collector", name, "evaluations", evaluations))
                .path("nanos")
                .doubleValue();
    }

    /// Collects what compiling left behind, and learns what a collection costs when there is no garbage.
    public void settle() {
        idleCollectionNanos = ask(Map.of("type", "settle")).path("collection").longValue();
    }

    /// A request about a case, which may run it.
    JsonNode ask(Defined defined, String type, Map<String, Object> fields) {
        var request = new HashMap<>(fields);
        request.putAll(Map.of("type", type, "case", defined.number));
        return channel.ask(request, timeout, defined.hasCleanup);
    }

    private JsonNode ask(Map<String, Object> request) {
        return channel.ask(request, timeout, false);
    }

    private Batch batchOf(JsonNode reply) {
        var samples = new Samples(
                column(reply, "nanos"),
                column(reply, "gc_nanos"),
                column(reply, "bytes"),
                column(reply, "allocations"));
        long collection = Math.max(0, reply.path("collection").longValue(0) - idleCollectionNanos);
        return new Batch(
                samples,
                reply.path("elapsed").longValue(0),
                reply.path("garbage").longValue(0),
                collection);
    }

    private static double[] column(JsonNode reply, String name) {
        return reply.path(name).valueStream().mapToDouble(JsonNode::doubleValue).toArray();
    }

    @Override
    public void close() {
        try (channel) {
            if (isAlive()) {
                finish();
            }
        } catch (WorkerFailure _) {
            // Whoever must know how the cleanup went has called `finish` already.
        }
    }
}

package perfchecker.core.bundle;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import perfchecker.core.cases.Collector;
import perfchecker.core.json.Json;
import perfchecker.core.measure.Metric;
import perfchecker.core.measure.Samples;
import perfchecker.core.network.NetworkCollector;
import perfchecker.core.network.Traffic;
import perfchecker.core.suite.ResourceEnvelope;
import tools.jackson.databind.node.ObjectNode;

/// The measurement definitions of a suite's runs. Bundles compare only if these are equal to the letter.
public final class CollectorDefinitions {
    private static final double NANOS_PER_SECOND = 1e9;

    private static final String FRESH = "/fresh-state-evals1-v1";

    private CollectorDefinitions() {}

    /// A metric's values, in the unit of its definition.
    @SuppressWarnings("ArrayRecordComponent") // A column that nobody changes.
    public record Column(ObjectNode definition, double[] values) {}

    /// Time, collection time, bytes and allocations, as the collector's own package reports them.
    public static List<Column> columns(Collector collector, boolean fresh, Samples samples) {
        String tag = switch (collector) {
                    case BENCHMARK -> "benchmarktools-v1";
                    case CHAIRMARK -> "chairmarks-v1";
                    case TIMER, PROFILE, PROFILE_ALLOC -> "workbench-" + collector.key() + "-v1";
                }
                + (fresh ? FRESH : "");
        BiFunction<String, String, ObjectNode> define =
                (metric, unit) -> definition(metric, tag, unit, collector.key());
        boolean inSeconds = collector == Collector.CHAIRMARK;
        UnaryOperator<double[]> memory =
                collector == Collector.BENCHMARK ? CollectorDefinitions::leastOfTrial : UnaryOperator.identity();
        return List.of(
                inSeconds
                        ? new Column(
                                define.apply(Metric.TIME.key(), "s"),
                                Arrays.stream(samples.nanos())
                                        .map(nanos -> nanos / NANOS_PER_SECOND)
                                        .toArray())
                        : new Column(define.apply(Metric.TIME.key(), "ns"), samples.nanos()),
                inSeconds
                        ? new Column(define.apply("julia.gc.fraction", "1"), collectionShares(samples))
                        : new Column(define.apply("julia.gc.time", "ns"), samples.gcNanos()),
                new Column(define.apply(Metric.BYTES.key(), "By"), memory.apply(samples.bytes())),
                new Column(define.apply(Metric.ALLOCATIONS.key(), "1"), memory.apply(samples.allocations())));
    }

    static List<Column> columns(Traffic traffic) {
        List<Traffic.Reading> first = traffic.calls().getFirst();
        return IntStream.range(0, first.size())
                .mapToObj(column -> new Column(
                        ofTraffic(traffic.collector(), first.get(column)),
                        traffic.calls().stream()
                                .mapToDouble(call -> call.get(column).value())
                                .toArray()))
                .toList();
    }

    private static ObjectNode ofTraffic(NetworkCollector collector, Traffic.Reading reading) {
        return definition(reading.metric(), collector.tag, reading.unit(), collector.key())
                .put("preference", reading.unit().endsWith("/s") ? "higher" : "lower")
                .put(
                        "warmup_policy",
                        collector == NetworkCollector.NETWORK_INTERFACE
                                ? "collector controlled"
                                : "explicit feature setup")
                .put("includes_children", collector == NetworkCollector.NETWORK_ISOLATED)
                .put("attribution_scope", collector.scope);
    }

    /// `alloc` is measured here by the allocation profiler, not by `.mem` files, and so has a tag of its own.
    static ObjectNode ofProfile(String backend, String metric, boolean fresh) {
        String tag = switch (backend) {
            case "profile" -> "profile-v1";
            case "wall_profile" -> "profile-walltime-v1";
            case "profile_alloc" -> "profile-allocs-v1";
            default -> "workbench-line-allocations-v1";
        };
        return definition(metric, tag + (fresh ? FRESH : ""), metric.equals(Metric.BYTES.key()) ? "By" : "1", backend)
                .put("warmup_policy", "explicit feature setup");
    }

    static ObjectNode ofTotal(String backend, Metric metric, String statePolicy) {
        return ofProfile(backend, metric.key(), false)
                .put("id", metric.key() + "/profile-independent-totals-v1/" + statePolicy)
                .put("collector", "profile_alloc")
                .put("attribution_scope", "whole_operation")
                .put(
                        "sample_semantics",
                        "one independent operation evaluation per metric; bytes and count measured separately");
    }

    static ObjectNode ofResource(String metric) {
        return definition(
                        metric,
                        "v1",
                        metric.equals(ResourceEnvelope.WALL_TIME) ? "seconds" : "bytes",
                        "process_resources")
                .put("sample_semantics", "one envelope around a backend collection")
                .put("warmup_policy", "backend controlled; feature setup excluded")
                .put("includes_compilation", true)
                .put("attribution_scope", "isolated_worker_process");
    }

    private static ObjectNode definition(String metric, String tag, String unit, String collector) {
        return Json.object()
                .put("id", metric + "/" + tag)
                .put("metric", metric)
                .put("unit", unit)
                .put("collector", collector)
                .put("version", 1)
                .put("includes_compilation", false)
                .put("includes_children", false)
                .put("sample_semantics", "one backend sample")
                .put("preference", "lower")
                .put("warmup_policy", "collector controlled")
                .put("attribution_scope", "current_process");
    }

    /// BenchmarkTools keeps one figure for the memory of a whole trial.
    private static double[] leastOfTrial(double[] values) {
        double[] repeated = new double[values.length];
        Arrays.fill(repeated, Math.floor(Arrays.stream(values).min().orElse(0)));
        return repeated;
    }

    private static double[] collectionShares(Samples samples) {
        return IntStream.range(0, samples.count())
                .mapToDouble(row -> samples.gcNanos()[row] / Math.max(1, samples.nanos()[row]))
                .toArray();
    }
}

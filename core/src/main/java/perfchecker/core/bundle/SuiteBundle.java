package perfchecker.core.bundle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import perfchecker.core.cases.CaseId;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.measure.Metric;
import perfchecker.core.network.NetworkCollector;
import perfchecker.core.network.Traffic;
import perfchecker.core.profile.ProfileKind;
import perfchecker.core.profile.ProfileRows;
import perfchecker.core.profile.Recording;
import perfchecker.core.suite.FeatureOptions;
import perfchecker.core.suite.PlannedRun;
import perfchecker.core.suite.RunResult;
import perfchecker.core.suite.RunStatus;
import perfchecker.core.suite.SuiteResult;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// A suite's result in the shape of PerfChecker.jl's bundles.
public final class SuiteBundle {
    private static final int WORD_SIZE = 64;

    private final SuiteResult result;
    private final RunRecords records = new RunRecords();
    private final Map<String, JsonNode> definitions = new TreeMap<>();
    private final List<Series> observations = new ArrayList<>();
    private final List<JsonNode> diagnostics = new ArrayList<>();

    private SuiteBundle(SuiteResult result) {
        this.result = result;
    }

    public static Bundle of(SuiteResult result) {
        var bundle = new SuiteBundle(result);
        result.runs().forEach(bundle::add);
        return new Bundle(
                bundle.manifest(),
                Json.array(bundle.definitions.values(), definition -> definition),
                bundle.observations,
                bundle.diagnostics,
                Json.array());
    }

    private void add(RunResult run) {
        RunResult.Evidence evidence = run.evidence();
        if (run.status() != RunStatus.PASS || evidence == null) {
            diagnostics.add(diagnostic(run));
            return;
        }
        if (evidence.profile() != null) {
            addProfile(run.run(), evidence.profile(), evidence.options());
        } else if (evidence.traffic() != null) {
            addTraffic(run.run(), evidence.traffic());
        } else {
            for (var column : CollectorDefinitions.columns(
                    evidence.collector(), evidence.options().isFresh(), evidence.samples())) {
                ObjectNode fields = observation(run.run(), column.definition());
                fields.withObjectProperty("attributes").put("table_index", 1);
                observations.add(Series.of(fields, column.values()));
            }
        }
        run.resources()
                .ifPresent(envelope -> envelope.counters().forEach((metric, value) -> {
                    ObjectNode fields = observation(run.run(), CollectorDefinitions.ofResource(metric))
                            .put("aggregation", "collector_envelope")
                            .put("scope", "isolated_worker_process");
                    fields.withObjectProperty("attributes")
                            .put("backend", run.run().backend());
                    observations.add(Series.of(fields, new double[] {value}));
                }));
    }

    private void addTraffic(PlannedRun run, Traffic traffic) {
        NetworkCollector collector = traffic.collector();
        for (var column : CollectorDefinitions.columns(traffic)) {
            ObjectNode fields = observation(run, column.definition()).put("scope", collector.scope);
            fields.withObjectProperty("attributes")
                    .put("table_index", 1)
                    .put("capture_layer", collector.layer)
                    .put("attribution_scope", collector.scope)
                    .put("interface", traffic.interfaceName())
                    .put("latency_context", "workload_call_informative");
            observations.add(Series.of(fields, column.values()));
        }
    }

    private void addProfile(PlannedRun run, ProfileRows profile, FeatureOptions options) {
        Recording recording = profile.recording();
        List<ProfileRows.Row> rows = run.backend().equals("alloc")
                ? profile.ofLines()
                : profile.ofStacks(options.profiling().mostStacks());
        BiConsumer<String, ToDoubleFunction<ProfileRows.Row>> addRows = (metric, value) -> {
            JsonNode definition = CollectorDefinitions.ofProfile(run.backend(), metric, options.isFresh());
            for (int index = 0; index < rows.size(); index++) {
                ObjectNode fields = observation(run, definition);
                fields.withObjectProperty("attributes")
                        .put("table_index", 1)
                        .setAll(rows.get(index).attributes());
                observations.add(
                        new Series(fields, new int[] {index + 1}, new double[] {value.applyAsDouble(rows.get(index))}));
            }
        };
        if (recording.kind() != ProfileKind.ALLOC) {
            addRows.accept("julia." + recording.kind().key() + ".samples", ProfileRows.Row::count);
            return;
        }
        addTotal(run, Metric.BYTES, recording.perEvaluation(), options);
        addTotal(run, Metric.ALLOCATIONS, recording.allocations(), options);
        addRows.accept(Metric.BYTES.key(), ProfileRows.Row::value);
        addRows.accept(Metric.ALLOCATIONS.key(), row -> row.count() / recording.rate());
    }

    private void addTotal(PlannedRun run, Metric metric, double total, FeatureOptions options) {
        ObjectNode fields = observation(run, CollectorDefinitions.ofTotal(run.backend(), metric, options.statePolicy()))
                .put("aggregation", "independent_operation_total")
                .put("scope", "whole_operation")
                .set("attributes", Json.object().put("measurement_state_policy", options.statePolicy()));
        observations.add(Series.of(fields, new double[] {total}));
    }

    private ObjectNode observation(PlannedRun run, JsonNode definition) {
        String id = Json.text(definition, "id");
        definitions.put(id, definition);
        return records.observation(subject(run), definition, run.identity())
                .put("comparison_key", run.comparisonKey() + "::" + id);
    }

    private JsonNode diagnostic(RunResult run) {
        String rule = switch (run.status()) {
            case UNAVAILABLE -> "feature.unavailable";
            case BLOCKED -> "feature.capability_blocked";
            case INVALID -> "feature.correctness_failed";
            case ERROR, PASS -> "feature.failed";
        };
        return records.diagnostic(subject(run.run()), rule, run.status().isFailure() ? "error" : "info", run.message())
                .set(
                        "evidence",
                        Json.object().put("status", run.status().key()).set("qualification", run.qualificationJson()));
    }

    private CaseId subject(PlannedRun run) {
        return new CaseId(result.plan().caseId(run), run.label());
    }

    private JsonNode manifest() {
        JsonNode plan = result.plan().toJson();
        JsonNode sources = distinct(RunResult.Evidence::source);
        JsonNode environments = Json.array(
                evidence().map(RunResult.Evidence::environment).distinct().toList(), Provenance::ofEnvironment);
        JsonNode payload = Json.array()
                .add(plan)
                .add(sources)
                .add(environments)
                .add(result.julia().version());
        ObjectNode manifest = records.manifest(result.plan().suite(), !result.hasFailure(), payload)
                .put("engine", "PerfChecker Workbench")
                .put("verdict", result.verdict())
                .put("profile", result.plan().profile().key())
                .put("started_at", Provenance.timestamp(result.startedAt()))
                .put("finished_at", Provenance.timestamp(result.finishedAt()))
                .set("plan", plan)
                .set(
                        "runtime",
                        Provenance.ofRuntime(result.julia(), 1)
                                .put("executable", result.julia().executable().toString()))
                .set("environment", machine())
                .set("source_provenance", sources)
                .set("environment_provenance", environments)
                .set("run_qualifications", Json.array(result.runs(), this::qualification))
                .set(
                        "collector_capabilities",
                        Json.strings(definitions.values().stream()
                                .map(one -> Json.text(one, "collector"))
                                .distinct()
                                .sorted()
                                .toList()));
        return result.isWhole() || result.hasFailure() ? manifest : manifest.put("state", "partial");
    }

    private Stream<RunResult.Evidence> evidence() {
        return result.runs().stream().flatMap(run -> Stream.ofNullable(run.evidence()));
    }

    private JsonNode distinct(Function<RunResult.Evidence, JsonNode> part) {
        return Json.array(
                evidence()
                        .map(part)
                        .distinct()
                        .sorted(Comparator.comparing(CanonicalJson::digest))
                        .toList(),
                node -> node);
    }

    private JsonNode qualification(RunResult run) {
        return Json.object()
                .put("case_id", result.plan().caseId(run.run()))
                .put("target_id", run.run().label())
                .set("evidence", run.qualificationJson());
    }

    /// The id has no salt, so that equal machines are comparable.
    private JsonNode machine() {
        ObjectNode hardware = Json.object()
                .put("cpu_name", result.julia().cpuName())
                .put("word_size", WORD_SIZE)
                .put("logical_threads", Runtime.getRuntime().availableProcessors());
        String id = UUID.nameUUIDFromBytes(CanonicalJson.write(hardware).getBytes(UTF_8))
                .toString();
        return Json.object()
                .put("os", result.julia().kernel())
                .put("architecture", result.julia().architecture())
                .put("word_size", WORD_SIZE)
                .set("hardware", Json.array().add(hardware.put("id", id)))
                .set("hardware_ids", Json.array().add(id));
    }
}

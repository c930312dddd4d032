package perfchecker.core.bundle;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import perfchecker.core.cases.Scenario;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.measure.Measurement;
import perfchecker.core.measure.Metric;
import perfchecker.core.measure.Samples;
import perfchecker.core.measure.Status;
import perfchecker.core.usecase.ScenarioRunner;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/// One scenario, measured by one collector, in the shape that PerfChecker.jl gives its shared scenarios.
///
/// @param fingerprints the SHA-256 of the scenario's source and fixtures before the run
/// @param source the provenance of the checkout
public record ScenarioBundle(
        Scenario scenario, ScenarioRunner.Result result, int threads, Map<Path, String> fingerprints, JsonNode source) {
    private static final double NANOS_PER_SECOND = 1e9;

    /// Part of each definition's id, so that samples of a different meaning are never compared.
    private static final String SINGLE_EVALUATION = "operation-and-synchronization;fresh-state;evals=1/v1";

    private static final String MEAN_OF_BATCH = "operation-and-synchronization;fresh-state;mean-of-batch/v1";

    public Bundle build() {
        Measurement measurement = result.measurement();
        var run = new RunRecords();
        JsonNode context = context();
        ArrayNode definitions = Json.array();
        var observations = new ArrayList<Series>();
        for (Metric metric : Metric.values()) {
            JsonNode definition = definition(metric, context);
            definitions.add(definition);
            observations.add(Series.of(run.observation(measurement, definition), values(metric)));
        }
        return new Bundle(manifest(run), definitions, observations, run.diagnostics(measurement), Json.array());
    }

    private double[] values(Metric metric) {
        double[] values = result.measurement().samples().of(metric);
        return metric == Metric.TIME
                ? Arrays.stream(values).map(nanos -> nanos / NANOS_PER_SECOND).toArray()
                : values;
    }

    private JsonNode definition(Metric metric, JsonNode context) {
        String unit = switch (metric) {
            case TIME -> "s";
            case BYTES -> "By";
            case ALLOCATIONS -> "1";
        };
        String collector = result.measurement().collector().key();
        return Json.object()
                .put("id", metric.key() + "/shared-" + collector + "/" + CanonicalJson.digest(context))
                .put("metric", metric.key())
                .put("unit", unit)
                .set("context", context);
    }

    private JsonNode context() {
        Measurement measurement = result.measurement();
        List<String> fixtures = scenario.fixtures().stream()
                .map(file -> fingerprints.getOrDefault(file, ""))
                .toList();
        return Json.object()
                .put("collector", measurement.collector().key())
                .put("collector_version", measurement.collectorVersion())
                .put("factory", scenario.factory())
                .put("repeatable", scenario.repeatable())
                .put("source_sha256", fingerprints.get(scenario.source()))
                .put("measurement", measurement.evaluationsPerSample() > 1 ? MEAN_OF_BATCH : SINGLE_EVALUATION)
                .set("fixtures", Json.strings(fixtures))
                .set("parameters", ScenarioJson.value(scenario.parameters()));
    }

    private JsonNode manifest(RunRecords run) {
        Measurement measurement = result.measurement();
        ObjectNode inputs = Json.object();
        fingerprints.forEach((file, sha256) -> inputs.put(file.toString(), sha256));
        ObjectNode qualification = Json.object()
                .put("availability", Json.key(measurement.status()))
                .put("correctness", Json.key(measurement.correctness()))
                .put("quality", "not_checked")
                .put("performance", "not_compared");
        ObjectNode machine = Provenance.ofMachine(result.runtime())
                .put("arch", result.runtime().architecture());
        JsonNode evidence = evidence();
        return run.manifest("shared-scenarios", measurement.status() == Status.COMPLETE, evidence)
                .put("case_id", scenario.id().id())
                .put("started_at", "")
                .put("finished_at", "")
                .set("runtime", Provenance.ofRuntime(result.runtime(), threads))
                .set("environment", machine)
                .set("scenario", ScenarioJson.of(scenario, measurement.collector()))
                .set("input_fingerprints", inputs)
                .set("qualification", qualification)
                .set("source_provenance", source)
                .set("environment_provenance", Json.array().add(Provenance.ofEnvironment(result.environment())))
                .set("scenario_evidence", evidence);
    }

    private JsonNode evidence() {
        Measurement measurement = result.measurement();
        return Json.object()
                .put("status", Json.key(measurement.status()))
                .put("correctness", Json.key(measurement.correctness()))
                .put("collector", measurement.collector().key())
                .put("collector_version", measurement.collectorVersion())
                .put("evaluations_per_sample", measurement.evaluationsPerSample())
                .put("worker_elapsed_seconds", result.elapsed().toNanos() / NANOS_PER_SECOND)
                .put("worker_exitcode", result.workerExitCode())
                .put("message", measurement.message().isEmpty() ? null : measurement.message())
                .removeNulls()
                .set("runtime", Provenance.ofRuntime(result.runtime(), threads))
                .set("environment_provenance", Provenance.ofEnvironment(result.environment()))
                .set("samples", samples(measurement.samples()))
                .setAll(
                        result.profile() == null
                                ? Json.object()
                                : result.profile().asEvidence());
    }

    private static JsonNode samples(Samples samples) {
        ArrayNode array = Json.array();
        for (int row = 0; row < samples.count(); row++) {
            array.addObject()
                    .put("time", samples.nanos()[row] / NANOS_PER_SECOND)
                    .put("gc_time", samples.gcNanos()[row] / NANOS_PER_SECOND)
                    .put("bytes", Math.round(samples.bytes()[row]))
                    .put("allocs", Math.round(samples.allocations()[row]));
        }
        return array;
    }
}

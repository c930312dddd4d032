package perfchecker.core.bundle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Collector;
import perfchecker.core.json.Json;
import perfchecker.core.judge.Evidence;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.Side;
import perfchecker.core.measure.EnvironmentProvenance;
import perfchecker.core.measure.Measurement;
import perfchecker.core.measure.Metric;
import perfchecker.core.measure.Samples;
import perfchecker.core.measure.Status;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/// One side of a judgement as a bundle, and its samples back.
///
/// A sample is the mean over a batch, which no definition of PerfChecker.jl describes, so the ids are our own.
public final class JudgedBundle {
    private static final Column TIME = new Column(Metric.TIME.key(), "ns", Samples::nanos);
    private static final Column GC_TIME = new Column("julia.gc.time", "ns", Samples::gcNanos);
    private static final Column BYTES = new Column(Metric.BYTES.key(), "By", Samples::bytes);
    private static final Column ALLOCATIONS = new Column(Metric.ALLOCATIONS.key(), "1", Samples::allocations);

    private record Column(String metric, String unit, Function<Samples, double[]> values) {}

    private JudgedBundle() {}

    public static Bundle of(Judgement judgement, Side side, Evidence evidence) {
        var run = new RunRecords();
        var definitionsById = new TreeMap<String, JsonNode>();
        var observations = new ArrayList<Series>();
        var diagnostics = new ArrayList<JsonNode>();
        for (Measurement measurement : evidence.measurements()) {
            for (Column column : List.of(TIME, GC_TIME, BYTES, ALLOCATIONS)) {
                JsonNode definition = definition(column, measurement.collector());
                definitionsById.put(definition.path("id").stringValue(), definition);
                double[] values = column.values().apply(measurement.samples());
                observations.add(Series.of(run.observation(measurement, definition), values));
            }
            diagnostics.addAll(run.diagnostics(measurement));
        }
        ArrayNode definitions = Json.array().addAll(definitionsById.values());
        return new Bundle(
                manifest(run, judgement, side, evidence), definitions, observations, diagnostics, Json.array());
    }

    /// The samples of each case that has any.
    public static Map<CaseId, Samples> samples(Bundle bundle) {
        var seriesByCase = new LinkedHashMap<CaseId, List<Series>>();
        for (Series series : bundle.observations()) {
            var id = new CaseId(series.field("case_id"), series.field("target_id"));
            seriesByCase.computeIfAbsent(id, _ -> new ArrayList<>()).add(series);
        }
        var samples = new LinkedHashMap<CaseId, Samples>();
        seriesByCase.forEach((id, all) -> {
            int rows = all.stream()
                    .mapToInt(series -> series.values().length)
                    .max()
                    .orElse(0);
            samples.put(
                    id,
                    new Samples(
                            values(all, TIME, rows),
                            values(all, GC_TIME, rows),
                            values(all, BYTES, rows),
                            values(all, ALLOCATIONS, rows)));
        });
        return samples;
    }

    /// One column, with NaN where a sample has no value for it.
    private static double[] values(List<Series> all, Column column, int rows) {
        double[] values = new double[rows];
        Arrays.fill(values, Double.NaN);
        all.stream()
                .filter(series -> series.field("metric").equals(column.metric()))
                .forEach(series -> {
                    for (int place = 0; place < series.values().length; place++) {
                        int row = series.sampleIndexes()[place] - 1;
                        if (row >= 0 && row < rows) {
                            values[row] = series.values()[place];
                        }
                    }
                });
        return values;
    }

    private static JsonNode definition(Column column, Collector collector) {
        return Json.object()
                .put("id", column.metric() + "/workbench-" + collector.key() + "-v1")
                .put("metric", column.metric())
                .put("unit", column.unit())
                .put("collector", collector.key())
                .put("version", 1)
                .put("preference", "lower")
                .put("sample_semantics", "one evaluation, as the mean over a batch")
                .put("warmup_policy", "warmed in every process")
                .put("includes_compilation", false)
                .put("includes_children", false)
                .put("attribution_scope", "current_process");
    }

    private static JsonNode manifest(RunRecords run, Judgement judgement, Side side, Evidence evidence) {
        EnvironmentProvenance environment = evidence.environment();
        List<EnvironmentProvenance> environments = environment == null ? List.of() : List.of(environment);
        JsonNode source =
                Provenance.ofRevision(evidence.repository(), side.pick(judgement.baseline(), judgement.candidate()));
        ObjectNode runtime = Provenance.ofRuntime(evidence.runtime(), evidence.threads())
                .put("executable", evidence.runtime().executable().toString());
        ObjectNode machine = Provenance.ofMachine(evidence.runtime())
                .put("architecture", evidence.runtime().architecture());
        ObjectNode provenance = Json.object()
                .set("runtime", runtime)
                .set("environment", machine)
                .set("source_provenance", Json.array().add(source))
                .set("environment_provenance", Json.array(environments, Provenance::ofEnvironment));

        List<Measurement> measurements = evidence.measurements();
        boolean complete = measurements.stream().allMatch(measurement -> measurement.status() == Status.COMPLETE);
        List<String> collectors = measurements.stream()
                .map(measurement -> measurement.collector().key())
                .distinct()
                .sorted()
                .toList();
        return run.manifest(judgement.packageName(), complete, provenance)
                .setAll(provenance)
                .put("started_at", Provenance.timestamp(judgement.startedAt()))
                .put("finished_at", Provenance.timestamp(judgement.startedAt().plus(judgement.elapsed())))
                .set("collector_capabilities", Json.strings(collectors))
                .set("run_qualifications", Json.array(measurements, JudgedBundle::qualification));
    }

    private static JsonNode qualification(Measurement measurement) {
        ObjectNode evidence = Json.object()
                .put("status", Json.key(measurement.status()))
                .put("correctness", Json.key(measurement.correctness()))
                .put("collector", measurement.collector().key())
                .put("collector_version", measurement.collectorVersion())
                .put("evaluations_per_sample", measurement.evaluationsPerSample());
        return Json.object()
                .put("case_id", measurement.id().id())
                .put("target_id", measurement.id().implementation())
                .set("evidence", evidence);
    }
}

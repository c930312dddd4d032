package perfchecker.core.diagnosis;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import perfchecker.core.json.Json;
import perfchecker.core.report.Units;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/// Turns what the worker read into findings. All thresholds are here.
///
/// @param details the fields that the record gains
public record Readings(List<Finding> findings, ObjectNode details) {
    private static final double NANOS_PER_SECOND = 1e9;
    private static final double LEAST_GC_SECONDS = 0.001;
    private static final double LEAST_GC_SHARE = 0.1;
    private static final double LEAST_INFERENCE_SECONDS = 0.01;
    private static final long LEAST_GROWTH_BYTES = 1 << 20;

    public static Readings of(Analyzer analyzer, JsonNode reply) {
        JsonNode measurements = reply.path("measurements");
        Readings readings = switch (analyzer) {
            case INFERENCE, JET, ALLOCCHECK -> reported(analyzer, reply);
            case AQUA -> quality(reply.path("checks"));
            case SNOOPCOMPILE -> compilation(measurements);
            case LATENCY -> latency(measurements);
            case GC -> collection(measurements.path("samples"));
            case LOCKS -> contention(measurements.path("samples"));
            case MEMORY -> growth(measurements.path("samples"));
            case HEAP -> none("Open the snapshot in the Memory panel of a browser's developer tools.");
        };
        readings.details.put("analysis_scope", analyzer.scope()).put("tool_version", Json.text(reply, "version"));
        if (measurements.isObject()) {
            readings.details.set("measurements", measurements);
        }
        return readings;
    }

    private static Readings none(String summary) {
        return new Readings(List.of(), Json.object().put("summary", summary));
    }

    /// The summary is also the message of a finding, if there is one.
    private static Readings judged(boolean found, String ruleId, String summary, ObjectNode evidence) {
        return found
                ? new Readings(List.of(new Finding(ruleId, summary, Location.NONE, evidence)), none(summary).details)
                : none(summary);
    }

    private static Readings reported(Analyzer analyzer, JsonNode reply) {
        List<Finding> findings = reply.path("reports")
                .valueStream()
                .map(report -> finding(analyzer, report))
                .distinct()
                .toList();
        String summary = findings.isEmpty() ? "Nothing found." : "";
        return new Readings(
                findings,
                none(reply.path("truncated").booleanValue(false)
                                ? "The operation calls more methods than are followed; some were left out."
                                : summary)
                        .details);
    }

    private static Finding finding(Analyzer analyzer, JsonNode report) {
        String kind = Json.text(report, "kind");
        String detail = Json.text(report, "detail");
        String function = Json.text(report, "function");
        Location location = Location.read(report);
        ObjectNode evidence = Json.object().put("report_type", kind).put("function", function);
        return switch (analyzer) {
            case JET ->
                new Finding(
                        kind.endsWith("RuntimeDispatchReport")
                                ? "inference.runtime_dispatch"
                                : "inference.optimization",
                        detail,
                        location,
                        evidence.put("analysis", "JET.report_opt"));
            case ALLOCCHECK ->
                new Finding(
                        "allocation.potential", detail, location, evidence.put("analysis", "AllocCheck.check_allocs"));
            default ->
                new Finding(
                        "inference." + kind,
                        sentence(kind, function, detail),
                        location,
                        evidence.put("analysis", "typed code"));
        };
    }

    private static String sentence(String kind, String function, String detail) {
        return switch (kind) {
            case "runtime_dispatch" -> "%s looks up the method for %s each time it runs.".formatted(function, detail);
            case "abstract_result" -> "%s has a result that is only known to be %s.".formatted(function, detail);
            case "boxed_capture" -> "%s boxes the variable %s, which a closure captures.".formatted(function, detail);
            default -> "%s reads %s, a global that is neither const nor typed.".formatted(function, detail);
        };
    }

    private static Readings quality(JsonNode checks) {
        List<String> failed = checks.propertyStream()
                .filter(check -> !check.getValue().stringValue("").isEmpty())
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
        ObjectNode passed = Json.object();
        checks.forEachEntry((name, _) -> passed.put(name, !failed.contains(name)));
        ObjectNode evidence = Json.object();
        failed.forEach(name -> evidence.set(name, checks.path(name)));
        Readings readings = judged(
                !failed.isEmpty(),
                "quality.aqua",
                failed.isEmpty() ? "All checks passed." : "Aqua's checks failed: " + String.join(", ", failed) + ".",
                evidence);
        readings.details
                .put("quality", failed.isEmpty() ? "passed" : "failed")
                .put("limitations", "persistent_tasks is not run, because it calls the package manager.")
                .set("checks", passed);
        return readings;
    }

    private static Readings compilation(JsonNode measurements) {
        double seconds = measurements.path("inference_seconds").doubleValue(0);
        return judged(
                seconds >= LEAST_INFERENCE_SECONDS,
                "compilation.inference",
                "The first call spent " + time(seconds) + " inferring types.",
                Json.object().put("inference_seconds", seconds));
    }

    private static Readings latency(JsonNode measurements) {
        Function<String, String> shown = field -> time(measurements.path(field).doubleValue(0));
        return none("Loading took %s, the first call %s and a warm one %s."
                .formatted(
                        shown.apply("load_seconds"),
                        shown.apply("first_case_seconds"),
                        shown.apply("warm_case_seconds")));
    }

    private static Readings collection(JsonNode samples) {
        double collecting = sum(samples, "gc_seconds");
        double operating = sum(samples, "operation_seconds");
        double share = operating == 0 ? 0 : collecting / operating;
        return judged(
                collecting >= LEAST_GC_SECONDS && share >= LEAST_GC_SHARE,
                "memory.gc_pressure",
                "The garbage collector took %s of %s (%s)."
                        .formatted(time(collecting), time(operating), Units.share(share)),
                Json.object()
                        .put("gc_seconds", collecting)
                        .put("operation_seconds", operating)
                        .put("fraction", share)
                        .put("samples", samples.size()));
    }

    private static Readings contention(JsonNode samples) {
        long conflicts = Math.round(sum(samples, "lock_conflicts"));
        return judged(
                conflicts > 0,
                "concurrency.lock_contention",
                "Waits for a lock in %d evaluations: %s.".formatted(samples.size(), Units.count((double) conflicts)),
                Json.object().put("lock_conflicts", conflicts).put("samples", samples.size()));
    }

    private static Readings growth(JsonNode samples) {
        ArrayNode growths = Json.array();
        samples.forEach(sample -> growths.add(sample.path("state_after_bytes").longValue(0)
                - sample.path("state_before_bytes").longValue(0)));
        long least = growths.valueStream().mapToLong(JsonNode::longValue).min().orElse(0);
        return judged(
                least > LEAST_GROWTH_BYTES,
                "memory.state_growth",
                least > 0
                        ? "Every evaluation left its state at least " + Units.bytes((double) least) + " larger."
                        : "The state does not keep growing.",
                Json.object().put("threshold_bytes", LEAST_GROWTH_BYTES).set("growth_bytes", growths));
    }

    private static double sum(JsonNode samples, String field) {
        return samples.valueStream()
                .mapToDouble(sample -> sample.path(field).doubleValue(0))
                .sum();
    }

    public static String time(double seconds) {
        return Units.time(seconds * NANOS_PER_SECOND);
    }
}

package perfchecker.core.bundle;

import java.util.List;
import java.util.UUID;
import perfchecker.core.cases.CaseId;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.measure.Measurement;
import perfchecker.core.measure.Status;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// Starts the manifest and the records of one new run, which all carry its two ids.
final class RunRecords {
    private final String runId = UUID.randomUUID().toString();
    private final String attemptId = UUID.randomUUID().toString();

    /// The required fields but `runtime` and `environment`. The reuse key is the digest of `payload`.
    ObjectNode manifest(String suite, boolean complete, JsonNode payload) {
        return withIds()
                .put("schema_version", Bundle.SCHEMA)
                .put("suite", suite)
                .put("state", complete ? "complete" : "failed")
                .put("evidence", "fresh")
                .put("reuse_key", CanonicalJson.digest(payload))
                .set("collector_capabilities", Json.array())
                .set("warnings", Json.array());
    }

    /// The fields that the samples of one definition share.
    ObjectNode observation(Measurement measurement, JsonNode definition) {
        ObjectNode attributes = Json.object()
                .put("implementation", measurement.id().implementation())
                .put("collector", measurement.collector().key());
        return observation(measurement.id(), definition, attributes);
    }

    /// The same for any subject, whose implementation is the target.
    ObjectNode observation(CaseId subject, JsonNode definition, JsonNode attributes) {
        return record("observation", subject)
                .put("aggregation", "sample")
                .put("scope", "workload")
                .set("metric", definition.path("metric"))
                .set("unit", definition.path("unit"))
                .set("measurement_definition", definition.path("id"))
                .set("comparison_key", definition.path("id"))
                .set("attributes", attributes);
    }

    /// The error that says why a measurement is not complete; none when it is.
    List<JsonNode> diagnostics(Measurement measurement) {
        if (measurement.status() == Status.COMPLETE) {
            return List.of();
        }
        String rule = "scenario." + Json.key(measurement.status());
        return List.of(diagnostic(measurement.id(), rule, "error", measurement.message()));
    }

    ObjectNode diagnostic(CaseId subject, String rule, String severity, String message) {
        return record("diagnostic", subject)
                .put("rule_id", rule)
                .put("severity", severity)
                .put("message", message)
                .put("fingerprint", CanonicalJson.digest(Json.strings(List.of(rule, subject.id(), message))))
                .set("evidence", Json.object());
    }

    private ObjectNode record(String type, CaseId id) {
        return withIds().put("record_type", type).put("case_id", id.id()).put("target_id", id.implementation());
    }

    private ObjectNode withIds() {
        return Json.object().put("run_id", runId).put("attempt_id", attemptId);
    }
}

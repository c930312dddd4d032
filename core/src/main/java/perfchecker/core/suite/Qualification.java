package perfchecker.core.suite;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// What the probes and the oracle of a feature said before it was measured.
public record Qualification(List<Probed> probes, Feature.@Nullable Oracle oracle, Answer correctness) {
    public static final Qualification NONE = new Qualification(
            List.of(), null, new Answer(Outcome.NOT_CHECKED, "no correctness oracle ran", Json.object()));

    public static final String UNUSED_ORACLE =
            "the file defines perf_oracle, which is not used: add oracle = OracleSpec() to the feature";

    public enum Outcome {
        PASSED,
        FAILED,
        UNAVAILABLE,
        NOT_CHECKED
    }

    /// What a probe or an oracle returned.
    ///
    /// @param evidence the fields of a dictionary or named tuple
    public record Answer(Outcome outcome, String message, JsonNode evidence) {
        public static Answer read(JsonNode answer) {
            return new Answer(
                    Json.constant(Outcome.class, Json.text(answer, "status"), "A status"),
                    Json.text(answer, "message"),
                    answer.path("evidence"));
        }

        ObjectNode addTo(ObjectNode fields) {
            fields.put("status", Json.key(outcome)).put("message", message);
            return evidence.isEmpty() ? fields : fields.set("evidence", evidence);
        }
    }

    public record Probed(Feature.Probe probe, Answer answer) {
        String complaint() {
            return ("The probe " + probe.id() + " did not pass: " + answer.message).strip();
        }
    }

    /// Why the feature must not be measured, if a blocking probe says so.
    public Optional<String> blockage() {
        return unmet(true);
    }

    public Optional<String> warning() {
        return unmet(false);
    }

    private Optional<String> unmet(boolean blocking) {
        return probes.stream()
                .filter(probed -> probed.probe.blocking() == blocking && probed.answer.outcome != Outcome.PASSED)
                .map(Probed::complaint)
                .findFirst();
    }

    /// Why the result is wrong, if the oracle says so. One that is required must also have an answer.
    public Optional<String> objection() {
        boolean objects = correctness.outcome == Outcome.FAILED
                || (correctness.outcome == Outcome.UNAVAILABLE && oracle != null && oracle.required());
        return objects ? Optional.of("The oracle did not pass: " + correctness.message) : Optional.empty();
    }

    public boolean isValidated() {
        return correctness.outcome == Outcome.PASSED;
    }

    /// The document, without what only the run knows.
    public ObjectNode toJson(RunStatus status) {
        String success = (isValidated() && status == RunStatus.PASS ? "validated" : "executed")
                + (warning().isPresent() ? "_with_warnings" : "");
        return Json.object()
                .put("schema_version", "perfchecker-run-qualification/1")
                .put("verdict", status == RunStatus.BLOCKED || status == RunStatus.INVALID ? status.key() : success)
                .set("probes", Json.array(probes, probed -> probed.answer.addTo(probed.probe.toJson())))
                .set("correctness", correctness.addTo(oracle == null ? Json.object() : oracle.toJson()))
                .set(
                        "performance",
                        Json.object()
                                .put("status", "not_compared")
                                .put("message", "no baseline was compared in this run"));
    }
}

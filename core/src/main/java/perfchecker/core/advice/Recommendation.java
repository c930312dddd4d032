package perfchecker.core.advice;

import java.util.List;
import perfchecker.core.cases.CaseId;
import perfchecker.core.diagnosis.Location;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// One thing worth doing, and why.
///
/// @param hypothesis what the evidence shows, with its line and its numbers
/// @param validation how to tell whether the action helped
public record Recommendation(
        String id,
        String ruleId,
        CaseId subject,
        Location location,
        JsonNode evidence,
        String hypothesis,
        String action,
        String validation,
        List<String> limitations) {

    static Recommendation of(Rule rule, CaseId subject, Location location, JsonNode evidence, String hypothesis) {
        return new Recommendation(
                "",
                rule.id(),
                subject,
                location,
                evidence,
                hypothesis,
                rule.action(),
                rule.validation(),
                rule.limitations());
    }

    static Recommendation read(JsonNode json, String owner) {
        return new Recommendation(
                Json.requiredText(json, "id", owner),
                Json.requiredText(json, "rule_id", owner),
                new CaseId(
                        Json.text(json, "scenario"),
                        json.path("implementation").stringValue(CaseId.DEFAULT_IMPLEMENTATION)),
                Location.read(json.path("location")),
                json.path("evidence").isObject() ? json.path("evidence") : Json.object(),
                Json.text(json, "hypothesis"),
                Json.text(json, "action"),
                Json.text(json, "validation"),
                Json.toStrings(json.path("limitations")));
    }

    /// What PerfChecker.jl takes the id from.
    ObjectNode identity() {
        return Json.object()
                .put("rule", ruleId)
                .put("scenario", subject.id())
                .put("implementation", subject.implementation())
                .set("location", location.toJson());
    }

    Recommendation withId(String other) {
        return new Recommendation(
                other, ruleId, subject, location, evidence, hypothesis, action, validation, limitations);
    }

    /// Whether it is about the code, and not about missing evidence.
    public boolean isAboutCode() {
        return !ruleId.startsWith("evidence.") || ruleId.equals(Rule.CORRECTNESS.id());
    }

    public JsonNode toJson() {
        return identity()
                .without("rule")
                .put("id", id)
                .put("rule_id", ruleId)
                .put("hypothesis", hypothesis)
                .put("action", action)
                .put("validation", validation)
                .put("predicted_gain", "not_measured")
                .set("evidence", evidence)
                .set("limitations", Json.strings(limitations));
    }
}

package perfchecker.core.diagnosis;

import java.util.List;
import perfchecker.core.cases.CaseId;
import perfchecker.core.json.Json;
import perfchecker.core.measure.Correctness;
import perfchecker.core.measure.Status;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// What one tool made of one scenario: a record of a diagnosis.
///
/// @param tool text, since a saved report may name a tool that this version lacks
/// @param message the cause, when the status is not `COMPLETE`
/// @param details the other fields of the record, such as `measurements` and `configuration`
public record Analysis(
        String tool,
        CaseId subject,
        Status status,
        Correctness correctness,
        String message,
        List<Finding> findings,
        JsonNode details) {
    /// The subject of a tool that looks at the package and not at a scenario.
    public static final CaseId PACKAGE = new CaseId("package", "package");

    private static final List<String> OWN_FIELDS =
            List.of("tool", "scenario", "implementation", "status", "correctness", "message", "findings");

    public static Analysis read(JsonNode json, String owner) {
        return new Analysis(
                Json.requiredText(json, "tool", owner),
                new CaseId(
                        Json.requiredText(json, "scenario", owner), Json.requiredText(json, "implementation", owner)),
                Json.constant(Status.class, Json.requiredText(json, "status", owner), owner + ": `status`"),
                Json.constant(
                        Correctness.class,
                        json.path("correctness").stringValue("not_checked"),
                        owner + ": `correctness`"),
                json.path("message")
                        .stringValue(Json.text(json, "status").equals("complete") ? "" : Json.text(json, "summary")),
                json.path("findings").valueStream().map(Finding::read).toList(),
                json.asObject().deepCopy().without(OWN_FIELDS));
    }

    public boolean isComplete() {
        return status == Status.COMPLETE;
    }

    public JsonNode measurements() {
        return details.path("measurements");
    }

    /// One line on what came of it.
    public String summary() {
        return isComplete() ? Json.text(details, "summary") : message;
    }

    public Analysis withFindings(List<Finding> others) {
        return new Analysis(tool, subject, status, correctness, message, others, details);
    }

    public ObjectNode toJson() {
        return details.asObject()
                .deepCopy()
                .put("tool", tool)
                .put("scenario", subject.id())
                .put("implementation", subject.implementation())
                .put("status", Json.key(status))
                .put("correctness", Json.key(correctness))
                .put("message", message)
                .put("summary", summary())
                .set("findings", Json.array(findings, Finding::toJson));
    }
}

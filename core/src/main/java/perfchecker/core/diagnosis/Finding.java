package perfchecker.core.diagnosis;

import java.util.OptionalDouble;
import java.util.function.Predicate;
import perfchecker.core.json.Json;
import perfchecker.core.profile.Frame;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// One thing that an analyzer noticed.
///
/// @param evidence the analyzer's numbers, and what the workbench adds under the keys named here
public record Finding(String ruleId, String message, Location location, JsonNode evidence) {
    /// The text of the line when it was analysed.
    public static final String SOURCE_TEXT = "source_text";
    /// The share of the operation's CPU profile that runs through the line.
    public static final String PROFILE_SHARE = "profile_share";
    /// Whether the baseline lacks it; absent where there was no baseline.
    public static final String IS_NEW = "new_since_baseline";

    static Finding read(JsonNode json) {
        return new Finding(
                Json.text(json, "rule_id"),
                Json.text(json, "message"),
                Location.read(json.path("location")),
                json.path("evidence").isObject() ? json.path("evidence") : Json.object());
    }

    public String sourceText() {
        return Json.text(evidence, SOURCE_TEXT);
    }

    public OptionalDouble share() {
        return evidence.path(PROFILE_SHARE).doubleValueOpt();
    }

    public boolean isNew() {
        return evidence.path(IS_NEW).booleanValue(false);
    }

    /// Picks a profile's frames at its line or, for one about a whole function, in that function. The indented
    /// lines count too, since a profile may have the frame of a closure and not that of the function around it.
    public Predicate<Frame> framesIn(String source) {
        boolean ofFunction = ruleId.equals("inference.abstract_result") || ruleId.equals("inference.boxed_capture");
        int last = ofFunction ? location.lastIndentedLineIn(source) : location.line();
        return frame -> frame.file().equals(location.file())
                && ((frame.line() >= location.line() && frame.line() <= last)
                        || (ofFunction && frame.function().equals(Json.text(evidence, "function"))));
    }

    /// With more evidence.
    public Finding with(ObjectNode more) {
        return new Finding(
                ruleId, message, location, evidence.asObject().deepCopy().setAll(more));
    }

    public ObjectNode toJson() {
        return Json.object()
                .put("rule_id", ruleId)
                .put("severity", "warning")
                .put("message", message)
                .set("location", location.toJson())
                .set("evidence", evidence);
    }
}

package perfchecker.core.provider;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import perfchecker.core.report.Phrases;
import tools.jackson.databind.JsonNode;

/// A program, in any language, that measures something and writes its result to a file.
///
/// @param caseId is passed to the program, and names what it measures unless its result does
public record Provider(List<String> command, Path directory, String caseId, Duration timeout) {
    public static final String OUTPUT_VARIABLE = "PERFCHECKER_OUTPUT";
    public static final String CASE_VARIABLE = "PERFCHECKER_CASE_ID";
    public static final String USUAL_CASE = "external";

    public Provider {
        if (caseId.isBlank()) {
            throw new UserError("--case-id must not be empty.");
        }
    }

    JsonNode toJson(String language) {
        return Json.object()
                .put("id", caseId)
                .put("language", language)
                .put("directory", directory.toString())
                .put("timeout_seconds", timeout.toMillis() / 1000.0)
                .set(
                        "command",
                        Json.strings(command.stream()
                                .map(Phrases::withoutCredentials)
                                .toList()))
                .set("environment_keys", Json.strings(List.of(CASE_VARIABLE, OUTPUT_VARIABLE)));
    }
}

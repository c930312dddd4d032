package perfchecker.core.discovery;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import perfchecker.core.Sha256;
import perfchecker.core.cases.Expression;
import perfchecker.core.diagnosis.Location;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;

/// An assertion that could become a scenario.
///
/// @param id stays the same when other tests come and go
/// @param context the labels of the test sets around it
/// @param draft the statements that it depends on, and its work with the literal arguments moved among them
/// @param check a condition on `outcome`, the result of that work
public record TestCandidate(
        String id,
        Location origin,
        List<String> context,
        String text,
        String operation,
        String oracle,
        List<String> fixtures,
        Expression draft,
        String check) {
    private static final int ID_DIGITS = 8;

    /// From the parser's facts on each test of a file.
    static List<TestCandidate> of(String file, JsonNode tests, List<String> fixtures) {
        var occurrences = new HashMap<String, Integer>();
        var candidates = new ArrayList<TestCandidate>();
        for (JsonNode test : tests) {
            String text = Json.text(test, "text");
            String digits = Sha256.of(test.path("context") + text).substring(0, ID_DIGITS);
            int occurrence = occurrences.merge(digits, 1, Integer::sum);
            candidates.add(new TestCandidate(
                    file + "/test-" + digits + (occurrence == 1 ? "" : "-" + occurrence),
                    new Location(file, test.path("line").intValue()),
                    Json.toStrings(test.path("context")),
                    text,
                    Json.text(test, "operation"),
                    Json.text(test, "oracle"),
                    fixtures,
                    new Expression(Json.text(test, "setup"), Json.text(test, "call")),
                    Json.text(test, "check")));
        }
        return candidates;
    }

    /// What a person must still decide.
    public List<String> missing() {
        var missing = new ArrayList<>(List.of(
                "An input that is as large as those of real use",
                "A check that fails for a wrong answer on that input",
                "Cleanup, if the operation leaves files or other state behind"));
        if (!text.matches("(?s)(\\w+\\.)?@test\\b.*")) {
            missing.add("Whether a failure or a random input is what you want to time");
        }
        return missing;
    }

    JsonNode toJson() {
        return Json.object()
                .put("id", id)
                .put("status", "proposed")
                .put("operation_candidate", operation)
                .put("oracle_candidate", oracle)
                .put("definition_sha256", Sha256.of(text))
                .set("origin", origin.toJson().set("test_context", Json.strings(context)))
                .set("missing", Json.strings(missing()))
                .set("fixtures", Json.strings(fixtures));
    }
}

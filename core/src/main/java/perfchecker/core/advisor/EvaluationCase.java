package perfchecker.core.advisor;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.advice.Advice;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;

/// Advice, and the rules that a good advisor would pick from it.
///
/// @param catalog the scenarios for an investigation; null if the case has none
public record EvaluationCase(
        String id,
        Advice advice,
        Set<String> expectedRules,
        @Nullable Path catalog) {
    /// The cases of a file. A catalog's path is relative to it.
    public static List<EvaluationCase> readAll(Path file) {
        JsonNode cases = Json.read(file).path("cases");
        if (!cases.isArray() || cases.isEmpty()) {
            throw new UserError(file + " needs a list of `cases` that is not empty.");
        }
        List<EvaluationCase> all =
                cases.valueStream().map(one -> read(one, file)).toList();
        if (all.stream().map(EvaluationCase::id).distinct().count() < all.size()) {
            throw new UserError(file + " gives two cases the same id.");
        }
        return all;
    }

    private static EvaluationCase read(JsonNode json, Path file) {
        String id = Json.requiredText(json, "id", "A case of " + file);
        String owner = "The case " + id + " of " + file;
        if (!json.path("expected_rules").isArray()) {
            throw new UserError(owner + " needs the list `expected_rules`.");
        }
        return new EvaluationCase(
                id,
                Advice.read(json.path("advice"), "The `advice` of the case " + id + " in " + file),
                new TreeSet<>(Json.toStrings(json.path("expected_rules"))),
                json.hasNonNull("catalog") ? file.resolveSibling(Json.requiredText(json, "catalog", owner)) : null);
    }
}

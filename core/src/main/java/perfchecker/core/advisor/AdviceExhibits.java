package perfchecker.core.advisor;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;
import perfchecker.core.UserError;
import perfchecker.core.advice.Advice;
import perfchecker.core.advice.Recommendation;
import perfchecker.core.diagnosis.Location;
import perfchecker.core.json.Json;
import perfchecker.core.report.Phrases;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// Turns advice into evidence: each recommendation with its case, its line and its numbers.
public final class AdviceExhibits {
    private static final String CAVEAT = "No gain has been measured.";
    private static final int LONGEST_OBSERVATION = 600;
    private static final int MOST_NUMBERS = 12;
    private static final List<String> NUMBER_SOURCES = List.of("", "/finding/evidence", "/measurements");
    private static final List<String> SUMMARY_NUMBERS = List.of("record_count", "minimum", "median", "maximum");
    private static final List<String> SUMMARY_TEXTS = List.of(
            "id",
            "kind",
            "run_id",
            "attempt_id",
            "case_id",
            "target_id",
            "measurement_definition",
            "scope",
            "aggregation",
            "comparison_fingerprint",
            "metric",
            "unit",
            "collector",
            "bundle_status",
            "correctness",
            "correctness_scope",
            "record_semantics");

    private AdviceExhibits() {}

    /// The recommendations come first, so that many measurements cannot crowd them out.
    public static List<Exhibit> of(Advice advice) {
        var summaries = new LinkedHashMap<String, Exhibit>();
        for (JsonNode row : advice.summaries()) {
            Exhibit summary = ofSummary(row);
            if (!summaries.computeIfAbsent(summary.id(), _ -> summary).equals(summary)) {
                throw new UserError("Two different measurement summaries have the id " + summary.id() + ".");
            }
        }
        return Stream.concat(
                        advice.recommendations().stream().map(AdviceExhibits::ofRecommendation),
                        summaries.values().stream())
                .toList();
    }

    public static Exhibit ofRecommendation(Recommendation recommendation) {
        String observation = observation(recommendation);
        ObjectNode row = Json.object()
                .put("id", recommendation.id())
                .put("rule", recommendation.ruleId())
                .put("scenario", recommendation.subject().label())
                .put("observation", observation)
                .put("experiment", recommendation.action())
                .put("verification", recommendation.validation())
                .set("limits", Json.strings(List.of(CAVEAT)));
        Location location = recommendation.location();
        if (location.isKnown()) {
            row.put("location", location.brief());
        }
        ObjectNode numbers = numbers(recommendation.evidence());
        return new Exhibit(
                Exhibit.Kind.FINDING,
                recommendation.subject().label() + ": " + observation,
                numbers.isEmpty() ? row : row.set("numbers", numbers));
    }

    /// The hypothesis about a failed run goes on to quote its error, which may hold any of the user's data.
    private static String observation(Recommendation recommendation) {
        String text = recommendation.hypothesis().lines().findFirst().orElse("");
        if (recommendation.ruleId().startsWith("evidence.")) {
            text = text.replaceFirst(": .*", ".");
        }
        return Exhibits.withoutFolders(Phrases.cut(text, LONGEST_OBSERVATION));
    }

    private static ObjectNode numbers(JsonNode evidence) {
        ObjectNode numbers = Json.object();
        NUMBER_SOURCES.stream()
                .flatMap(pointer -> evidence.at(pointer).propertyStream())
                .filter(field -> field.getValue().isNumber())
                .limit(MOST_NUMBERS)
                .forEach(field -> numbers.set(field.getKey(), field.getValue()));
        return numbers;
    }

    private static Exhibit ofSummary(JsonNode summary) {
        String owner = "The measurement summary " + Json.requiredText(summary, "id", "A measurement summary");
        ObjectNode row = Json.object();
        SUMMARY_TEXTS.stream()
                .filter(field -> summary.path(field).isString())
                .forEach(field -> row.put(field, Exhibits.withoutFolders(Json.text(summary, field))));
        for (String field : SUMMARY_NUMBERS) {
            if (!summary.path(field).isNumber()) {
                throw new UserError(owner + " needs the number `" + field + "`.");
            }
            row.set(field, summary.path(field));
        }
        String title = Json.text(summary, "case_id") + ": " + Json.requiredText(summary, "metric", owner);
        return new Exhibit(Exhibit.Kind.MEASUREMENT, title, row);
    }
}

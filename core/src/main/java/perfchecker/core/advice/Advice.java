package perfchecker.core.advice;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import perfchecker.core.UserError;
import perfchecker.core.bundle.Bundle;
import perfchecker.core.diagnosis.Analysis;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.report.Markdown;
import perfchecker.core.report.Report;
import tools.jackson.databind.JsonNode;

/// The report of `advise`.
///
/// @param summaries the `measurement_summaries`, a JSON array
public record Advice(List<Recommendation> recommendations, JsonNode summaries) implements Report {
    public static final String SCHEMA = "perfchecker-advice/1";
    public static final Advice NONE = new Advice(List.of(), Json.array());

    /// The same evidence always gives the same advice: that on analyses first, then that on bundles.
    public static Advice from(List<Analysis> analyses, List<Bundle> bundles) {
        var occurrences = new HashMap<JsonNode, Integer>();
        var recommendations = new ArrayList<Recommendation>();
        Stream.concat(
                        analyses.stream().flatMap(AnalysisRules::apply),
                        bundles.stream().flatMap(BundleRules::apply))
                .forEachOrdered(found -> {
                    int occurrence = occurrences.merge(found.identity(), 1, Integer::sum);
                    // The first keeps the id that PerfChecker.jl gives to all that share a rule and a line.
                    JsonNode identity = occurrence == 1
                            ? found.identity()
                            : found.identity().put("occurrence", occurrence);
                    recommendations.add(found.withId(CanonicalJson.digest(identity)));
                });
        return new Advice(List.copyOf(recommendations), MeasurementSummaries.of(bundles));
    }

    /// Reads saved advice. An error names `origin`.
    public static Advice read(JsonNode json, String origin) {
        JsonNode rows = json.path("recommendations");
        if (!Json.text(json, "schema_version").equals(SCHEMA) || !rows.isArray()) {
            throw new UserError(
                    "%s is not advice: it needs schema_version \"%s\" and the list `recommendations`. `perfchecker advise` writes it."
                            .formatted(origin, SCHEMA));
        }
        return new Advice(
                IntStream.range(0, rows.size())
                        .mapToObj(index ->
                                Recommendation.read(rows.path(index), origin + ", recommendation " + (index + 1)))
                        .toList(),
                json.path("measurement_summaries").isArray() ? json.path("measurement_summaries") : Json.array());
    }

    @Override
    public String name() {
        return "advice";
    }

    @Override
    public JsonNode toJson() {
        return Json.object()
                .put("schema_version", SCHEMA)
                .put("authority", "advisory_only")
                .put("rules_version", "1")
                .set("recommendations", Json.array(recommendations, Recommendation::toJson))
                .set("measurement_summaries", summaries);
    }

    @Override
    public String toMarkdown() {
        var text = new StringBuilder("# Advice\n\n")
                .append(
                        recommendations.isEmpty()
                                ? "No rule applies to this evidence.\n"
                                : "No gain below has been measured.\n");
        for (Recommendation one : recommendations) {
            text.append("\n## " + Markdown.text(one.subject().label()) + ": " + Markdown.text(one.ruleId()) + "\n\n")
                    .append(Markdown.text(one.hypothesis()) + "\n\n")
                    .append("- Do: " + Markdown.text(one.action()) + "\n")
                    .append("- Check: " + Markdown.text(one.validation()) + "\n");
            one.limitations().forEach(limit -> text.append("- Limit: " + Markdown.text(limit) + "\n"));
        }
        return text.toString();
    }
}

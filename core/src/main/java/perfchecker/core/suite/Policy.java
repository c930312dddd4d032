package perfchecker.core.suite;

import java.util.List;
import perfchecker.core.UserError;
import perfchecker.core.compare.Statistic;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// Says which targets of a feature are compared, in place of the default pairs.
///
/// @param packageName empty for any
/// @param aggregation how several baselines become one reference
public record Policy(
        String id,
        String packageName,
        String feature,
        String comparisonKey,
        List<String> baselines,
        List<String> candidates,
        Statistic aggregation) {
    public static final List<Statistic> AGGREGATIONS =
            List.of(Statistic.MEDIAN, Statistic.MEAN, Statistic.MINIMUM, Statistic.MAXIMUM);

    public Policy {
        String policy = "The comparison policy \"" + id + "\"";
        if (id.isBlank()) {
            throw new UserError("A comparison policy needs an `id`.");
        }
        if (feature.isEmpty() && comparisonKey.isEmpty()) {
            throw new UserError(policy + " needs a `feature` or a `comparison_key`.");
        }
        if (baselines.isEmpty() || candidates.isEmpty()) {
            throw new UserError(policy + " needs at least one label in `baselines` and one in `candidates`.");
        }
        if (!AGGREGATIONS.contains(aggregation)) {
            throw new UserError(policy + " must aggregate by median, mean, minimum or maximum.");
        }
    }

    public static Policy read(JsonNode policy) {
        return new Policy(
                Json.text(policy, "id"),
                Json.text(policy, "package"),
                Json.text(policy, "feature"),
                Json.text(policy, "comparison_key"),
                Json.toStrings(policy.path("baselines")).stream().distinct().toList(),
                Json.toStrings(policy.path("candidates")).stream().distinct().toList(),
                Statistic.named(policy.path("aggregation").stringValue("median")));
    }

    public ObjectNode toJson() {
        return Json.object()
                .put("id", id)
                .put("package", packageName)
                .put("feature", feature)
                .put("comparison_key", comparisonKey)
                .put("aggregation", aggregation.key())
                .set("baselines", Json.strings(baselines))
                .set("candidates", Json.strings(candidates));
    }
}

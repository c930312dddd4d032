package perfchecker.core.report;

import org.jspecify.annotations.Nullable;
import perfchecker.core.json.Json;
import perfchecker.core.judge.Estimate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// An estimate as members of a JSON object. JSON has no infinity, so an infinite ratio or bound is null.
final class EstimateJson {
    private EstimateJson() {}

    static ObjectNode members(@Nullable Estimate estimate) {
        if (estimate == null) {
            return Json.object()
                    .put("pairs", 0)
                    .put("exact", false)
                    .putNull("ratio")
                    .putNull("interval")
                    .putNull("baseline_value")
                    .putNull("candidate_value");
        }
        return Json.object()
                .put("pairs", estimate.pairs())
                .put("exact", estimate.exact())
                .put("ratio", finite(estimate.ratio()))
                .put("baseline_value", finite(estimate.baseline()))
                .put("candidate_value", finite(estimate.candidate()))
                .set("interval", Json.array().add(finite(estimate.low())).add(finite(estimate.high())));
    }

    static @Nullable Estimate read(JsonNode members) {
        JsonNode interval = members.required("interval");
        if (interval.isNull()) {
            return null;
        }
        return new Estimate(
                number(members.required("ratio")),
                number(interval.required(0)),
                number(interval.required(1)),
                members.required("pairs").intValue(),
                number(members.required("baseline_value")),
                number(members.required("candidate_value")),
                members.required("exact").booleanValue());
    }

    static @Nullable Double finite(@Nullable Double value) {
        return value != null && Double.isFinite(value) ? value : null;
    }

    private static double number(JsonNode value) {
        return value.isNull() ? Double.POSITIVE_INFINITY : value.doubleValue();
    }
}

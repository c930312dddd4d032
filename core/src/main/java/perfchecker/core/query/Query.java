package perfchecker.core.query;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// Picks and orders records.
///
/// @param limit 0 for none
public record Query(List<String> resources, List<Condition> where, List<Ordering> orderBy, int limit) {
    public static final List<String> RESOURCES =
            List.of("comparison", "observations", "diagnostics", "plots", "artifacts");

    public record Ordering(String field, boolean descending) {
        /// Reads a field, which `asc` or `desc` may follow.
        public static Ordering typed(String text) {
            return new Ordering(
                    text.strip().replaceFirst("\\s+(asc|desc)$", ""),
                    text.strip().endsWith(" desc"));
        }

        public String text() {
            return field + (descending ? " desc" : "");
        }

        JsonNode toJson() {
            return Json.object().put("field", field).put("direction", descending ? "desc" : "asc");
        }
    }

    static Query read(JsonNode query) {
        if (query.hasNonNull("limit") && query.path("limit").intValue(-1) < 0) {
            throw new UserError("The `limit` of a query must be a whole number, without quotes, or 0 for none.");
        }
        return new Query(
                query.has("resources") ? Json.toStrings(query.path("resources")) : RESOURCES,
                query.path("where").valueStream().map(Condition::read).toList(),
                query.path("order_by")
                        .valueStream()
                        .map(by -> new Ordering(
                                Json.requiredText(by, "field", "An ordering"),
                                Json.text(by, "direction").equals("desc")))
                        .toList(),
                query.path("limit").intValue(0));
    }

    ObjectNode toJson() {
        return Json.object()
                .put("schema_version", "perfchecker-query/1")
                .put("limit", limit)
                .set("resources", Json.strings(resources))
                .set("where", Json.array(where, Condition::toJson))
                .set("order_by", Json.array(orderBy, Ordering::toJson));
    }

    List<JsonNode> apply(Stream<JsonNode> records, JsonNode manifest) {
        Comparator<JsonNode> order = (_, _) -> 0;
        for (Ordering by : orderBy) {
            Comparator<JsonNode> next =
                    Comparator.comparing(record -> Condition.lookUp(by.field, record, manifest), Condition::compare);
            order = order.thenComparing(by.descending ? next.reversed() : next);
        }
        Stream<JsonNode> matching =
                records.filter(record -> where.stream().allMatch(condition -> condition.holdsFor(record, manifest)));
        return (orderBy.isEmpty() ? matching : matching.sorted(order))
                .limit(limit > 0 ? limit : Long.MAX_VALUE)
                .toList();
    }
}

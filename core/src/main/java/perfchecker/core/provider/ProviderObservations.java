package perfchecker.core.provider;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import perfchecker.core.bundle.Series;
import perfchecker.core.json.Field;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// A provider's observations, each checked against its definition, and gathered into series.
final class ProviderObservations {
    private final Map<String, Field> definitions = new HashMap<>();
    private final Map<JsonNode, List<Sample>> samples = new LinkedHashMap<>();

    private record Sample(int index, double value) {}

    ProviderObservations(Field declared) {
        for (Field definition : declared.items()) {
            Field id = definition.requireObject().get("id");
            id.require(definitions.put(id.text(), definition) == null, "be unique");
            definition
                    .get("metric")
                    .require(definition.get("metric").text().contains("."), "hold a dot, as in python.wall.time");
            definition.get("unit").text();
        }
    }

    /// Adds an item, of which `record` is a copy with the ids of its run.
    void add(Field item, ObjectNode record) {
        Field id = item.get("measurement_definition");
        id.require(definitions.containsKey(id.text()), "be the id of one of the `measurement_definitions`");
        Field definition = requireNonNull(definitions.get(id.text()));
        Stream.of("metric", "unit")
                .forEach(
                        name -> item.get(name).requireEqual(definition.get(name).text()));
        Field attributes = item.get("attributes");
        if (item.get("metric").text().equals("network.io.payload")) {
            attributes.get("capture_layer").requireEqual("application");
            attributes.get("direction").oneOf("in", "out", "bidirectional");
        }
        record.put("aggregation", item.get("aggregation").textOr("sample"))
                .put("scope", item.get("scope").textOr("workload"))
                .put("comparison_key", item.get("comparison_key").textOr(id.text()))
                .set("attributes", attributes.objectCopy())
                .remove(List.of("value", "sample_index"));
        List<Sample> series = samples.computeIfAbsent(record, _ -> new ArrayList<>());
        series.add(new Sample(
                index(item.get("sample_index"), series.size() + 1),
                item.get("value").number()));
    }

    /// Many languages count from 0.
    private static int index(Field given, int otherwise) {
        return given.isAbsent()
                ? otherwise
                : given.require(given.node().intValue(-1) >= 0, "be a whole number of 0 or more")
                        .node()
                        .intValue();
    }

    List<Series> series() {
        return samples.entrySet().stream()
                .map(entry -> new Series(
                        entry.getKey(),
                        entry.getValue().stream().mapToInt(Sample::index).toArray(),
                        entry.getValue().stream().mapToDouble(Sample::value).toArray()))
                .toList();
    }
}

package perfchecker.core.bundle;

import java.util.List;
import java.util.Map;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Scenario;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/// A catalog entry as manifests and reports spell it.
public final class ScenarioJson {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private ScenarioJson() {}

    /// The nine keys of an entry. `used` stands in where the entry names no collector.
    public static ObjectNode of(Scenario scenario, Collector used) {
        List<Collector> collectors = scenario.collectors().isEmpty() ? List.of(used) : scenario.collectors();
        return Json.object()
                .put("id", scenario.id().id())
                .put("implementation", scenario.id().implementation())
                .put("source", scenario.source().toString())
                .put("factory", scenario.factory())
                .put("repeatable", scenario.repeatable())
                .set("parameters", value(scenario.parameters()))
                .set("fixtures", Json.strings(scenario.fixtures()))
                .set(
                        "collectors",
                        Json.strings(collectors.stream().map(Collector::key).toList()))
                .set("requirements", Json.strings(scenario.requirements()));
    }

    /// A TOML value. Dates, `inf` and `nan` become text, since JSON has none of them.
    static JsonNode value(Object value) {
        return switch (value) {
            case Map<?, ?> table -> {
                ObjectNode object = Json.object();
                table.forEach((key, member) -> object.set(key.toString(), value(member)));
                yield object;
            }
            case List<?> list -> Json.array(list, ScenarioJson::value);
            case Long whole -> NODES.numberNode(whole);
            case Double real when Double.isFinite(real) -> NODES.numberNode(real);
            case Boolean flag -> NODES.booleanNode(flag);
            default -> NODES.stringNode(value.toString());
        };
    }
}

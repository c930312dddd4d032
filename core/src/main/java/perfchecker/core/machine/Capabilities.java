package perfchecker.core.machine;

import java.util.List;
import perfchecker.core.diagnosis.Analyzer;
import perfchecker.core.json.Json;
import perfchecker.core.network.Counters;
import perfchecker.core.network.Isolation;
import perfchecker.core.network.NetworkCollector;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// What can be measured on this machine.
///
/// @param interfaceObstacle why the machine's interfaces cannot be counted; empty if they can
/// @param isolationObstacle why no network namespace could be made; empty if one was
public record Capabilities(
        String juliaVersion,
        List<String> commands,
        String interfaceObstacle,
        Isolation.Provider provider,
        String isolationObstacle) {
    public static final String SCHEMA = "perfchecker-capabilities/1";

    public JsonNode toJson() {
        JsonNode ofMachine = counting("linux-procfs", interfaceObstacle, NetworkCollector.NETWORK_INTERFACE);
        JsonNode isolated = counting(Json.key(provider), isolationObstacle, NetworkCollector.NETWORK_ISOLATED)
                .put("interface", Isolation.LOOPBACK)
                .set("counter_providers", Json.array().add(Isolation.COUNTER_PROVIDER));
        return Json.object()
                .put("schema_version", SCHEMA)
                .put("julia", juliaVersion)
                .set("commands", Json.strings(commands))
                .set("scenario_analyzers", Analyzer.allToJson())
                .set("network_interface", ofMachine)
                .set("network_isolation", isolated);
    }

    private static ObjectNode counting(String provider, String obstacle, NetworkCollector collector) {
        return Json.object()
                .put("supported", obstacle.isEmpty())
                .put("reason", obstacle)
                .put("provider", provider)
                .put("capture_layer", collector.layer)
                .put("attribution", collector.scope)
                .set(
                        "counters",
                        Json.strings(new Counters(0, 0, 0, 0, 0, 0).toJson().propertyNames()));
    }
}

package perfchecker.core.compare;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// Two sets of scenario bundles, paired by scenario, implementation and collector.
public record ScenarioComparison(List<Configuration> configurations) {
    private static final String UNKNOWN = "unknown";

    public record Key(String scenario, String implementation, String collector) {
        static Key of(Measured bundle) {
            JsonNode scenario = bundle.manifest().path("scenario");
            return new Key(
                    Json.text(scenario, "id"),
                    Json.text(scenario, "implementation"),
                    bundle.manifest().at("/scenario_evidence/collector").stringValue(UNKNOWN));
        }
    }

    /// The comparison is null where only one side has the key.
    public record Configuration(Key key, @Nullable BundleComparison comparison) {
        public String status() {
            return comparison == null ? "not_tested" : comparison.verdict();
        }

        JsonNode toJson() {
            ObjectNode entry = Json.object()
                    .put("scenario", key.scenario)
                    .put("implementation", key.implementation)
                    .put("collector", key.collector)
                    .put("status", status());
            return comparison == null ? entry : entry.set("comparison", comparison.toJson());
        }
    }

    public static ScenarioComparison of(List<Measured> baseline, List<Measured> candidate, Limits limits) {
        Map<Key, Measured> before = byKey(baseline);
        Map<Key, Measured> after = byKey(candidate);
        return new ScenarioComparison(Stream.concat(before.keySet().stream(), after.keySet().stream())
                .distinct()
                .sorted(Comparator.comparing(Key::scenario)
                        .thenComparing(Key::implementation)
                        .thenComparing(Key::collector))
                .map(key -> {
                    Measured one = before.get(key);
                    Measured other = after.get(key);
                    return new Configuration(
                            key, one == null || other == null ? null : new BundleComparison(one, other, limits));
                })
                .toList());
    }

    /// Bundles of crashed workers may name no collector, and so collide; they hold no samples either.
    private static Map<Key, Measured> byKey(List<Measured> bundles) {
        var byKey = new HashMap<Key, Measured>();
        for (Measured bundle : bundles) {
            Key key = Key.of(bundle);
            if (byKey.putIfAbsent(key, bundle) != null && !key.collector.equals(UNKNOWN)) {
                throw new UserError(
                        "One side has two bundles of the scenario %s [%s] from the collector %s. Keep each run in a folder of its own."
                                .formatted(key.scenario, key.implementation, key.collector));
            }
        }
        return byKey;
    }

    public JsonNode toJson() {
        return Json.object()
                .put("schema_version", "perfchecker-scenario-comparison/1")
                .set("configurations", Json.array(configurations, Configuration::toJson));
    }
}

package perfchecker.core.discovery;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import perfchecker.core.bundle.ScenarioJson;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Scenario;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// A scenario of a catalog.
///
/// @param catalog relative to the root
/// @param line where its factory is defined in its source; 0 if it is defined elsewhere
/// @param inputs the SHA-256 of its source and fixtures
public record Declared(Scenario scenario, String catalog, int line, Map<Path, String> inputs) {
    /// As PerfChecker.jl reads the entry, for which the default collector is `benchmark`.
    public List<Collector> collectors() {
        return scenario.collectors().isEmpty() ? List.of(Collector.BENCHMARK) : scenario.collectors();
    }

    JsonNode toJson() {
        ObjectNode json = ScenarioJson.of(scenario, Collector.BENCHMARK)
                .put("status", "declared")
                .put("catalog", catalog);
        inputs.forEach(
                (file, sha256) -> json.withObjectProperty("input_fingerprints").put(file.toString(), sha256));
        return json;
    }
}

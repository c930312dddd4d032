package perfchecker.core.compare;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import perfchecker.core.bundle.Bundle;
import perfchecker.core.bundle.Series;
import perfchecker.core.json.Json;
import perfchecker.core.profile.BundleProfiles;
import perfchecker.core.profile.CallProfile;
import perfchecker.core.suite.Plan;
import tools.jackson.databind.JsonNode;

/// A bundle, reduced to a distribution for each case, target and comparison key.
public record Measured(
        JsonNode manifest,
        boolean passed,
        Map<String, JsonNode> definitions,
        List<Group> groups,
        List<JsonNode> diagnostics,
        List<CallProfile> profiles) {
    private static final String UNKNOWN = "unknown";

    /// The observations that are compared as one.
    ///
    /// @param fields those of its first observation
    public record Group(String caseId, String targetId, String comparisonKey, JsonNode fields, Distribution values) {
        String definitionId() {
            return Json.text(fields, "measurement_definition");
        }

        String attribute(String name) {
            return Json.text(fields.path("attributes"), name);
        }
    }

    public static Measured of(Bundle bundle) {
        var definitions = new HashMap<String, JsonNode>();
        bundle.definitions().forEach(definition -> definitions.put(Json.text(definition, "id"), definition));
        Map<List<String>, List<Series>> byKey = bundle.observations().stream()
                .collect(Collectors.groupingBy(Measured::key, LinkedHashMap::new, Collectors.toList()));
        var groups = new ArrayList<Group>();
        byKey.forEach((key, parts) -> groups.add(
                new Group(key.get(0), key.get(1), key.get(2), parts.getFirst().fields(), Distribution.of(parts))));
        return new Measured(
                bundle.manifest(),
                bundle.passed(),
                definitions,
                groups,
                bundle.diagnostics(),
                BundleProfiles.of(bundle));
    }

    private static List<String> key(Series series) {
        JsonNode fields = series.fields();
        return List.of(
                fields.path("case_id").stringValue(UNKNOWN),
                fields.path("target_id").stringValue(UNKNOWN),
                fields.path("comparison_key")
                        .stringValue(fields.path("measurement_definition").stringValue(UNKNOWN)));
    }

    public String runId() {
        return Json.text(manifest, "run_id");
    }

    public Optional<Plan> plan() {
        return Plan.read(manifest.path("plan"));
    }
}

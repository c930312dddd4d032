package perfchecker.core.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;

/// Whether two bundles were measured in like conditions.
///
/// @param warnings how they differ; the only one says why, where they are not comparable
record Surroundings(boolean comparable, List<String> warnings) {
    private static final List<Map.Entry<String, String>> MUST_AGREE = List.of(
            Map.entry("/runtime/language", "runtime languages differ"),
            Map.entry("/environment/os", "environment field os differs"),
            Map.entry("/environment/architecture", "environment field architecture differs"),
            Map.entry("/environment/arch", "environment field architecture differs"),
            Map.entry("/runtime/threads", "Julia thread counts differ"));

    static Surroundings of(JsonNode baseline, JsonNode candidate) {
        for (var field : MUST_AGREE) {
            if (!baseline.at(field.getKey()).equals(candidate.at(field.getKey()))) {
                return new Surroundings(false, List.of(field.getValue()));
            }
        }
        var warnings = new ArrayList<String>();
        JsonNode before = baseline.path("environment");
        JsonNode after = candidate.path("environment");
        if (before.path("hardware_ids").isEmpty() != after.path("hardware_ids").isEmpty()) {
            warnings.add("hardware fingerprint is missing from one input");
        } else if (!before.path("hardware_ids").equals(after.path("hardware_ids"))
                && (hardware(before).isEmpty() || !hardware(before).equals(hardware(after)))) {
            return new Surroundings(false, List.of("hardware fingerprints differ"));
        }
        if (!baseline.at("/runtime/version").equals(candidate.at("/runtime/version"))) {
            warnings.add("runtime versions differ");
        }
        if (!environments(baseline).equals(environments(candidate))) {
            warnings.add("resolved environment fingerprints differ");
        }
        return new Surroundings(true, warnings);
    }

    /// What the machine is, since its id also depends on the installation or the host's name.
    private static Set<String> hardware(JsonNode environment) {
        return Stream.concat(
                        environment
                                .path("hardware")
                                .valueStream()
                                .map(part -> Json.text(part, "cpu_name") + "/"
                                        + part.path("logical_threads").intValue(0)),
                        Stream.ofNullable(environment.at("/hardware_ids/cpu").stringValue(null)))
                .collect(Collectors.toSet());
    }

    private static Set<String> environments(JsonNode manifest) {
        return manifest.path("environment_provenance")
                .valueStream()
                .map(environment ->
                        Json.text(environment, "project_sha256") + "/" + Json.text(environment, "manifest_sha256"))
                .collect(Collectors.toSet());
    }

    String status() {
        if (!comparable) {
            return "incomparable";
        }
        return warnings.isEmpty() ? "identical" : "compatible";
    }
}

package perfchecker.core.bundle;

import java.util.List;
import tools.jackson.databind.JsonNode;

/// The documents of a run bundle. They stay JSON trees, so that fields we do not know are kept.
///
/// @param definitions the array of measurement definitions
/// @param artifacts the array of artifact descriptions
public record Bundle(
        JsonNode manifest,
        JsonNode definitions,
        List<Series> observations,
        List<JsonNode> diagnostics,
        JsonNode artifacts) {
    public static final String SCHEMA = "perfchecker-run-bundle/1";

    static final String MANIFEST = "manifest.json";
    static final String DEFINITIONS = "measurement-definitions.json";
    static final String OBSERVATIONS = "observations.jsonl";
    static final String DIAGNOSTICS = "diagnostics.jsonl";
    static final String ARTIFACTS = "artifacts.json";
    static final List<String> DOCUMENTS = List.of(MANIFEST, DEFINITIONS, OBSERVATIONS, DIAGNOSTICS, ARTIFACTS);

    public String runId() {
        return manifest.path("run_id").stringValue("");
    }

    /// Whether the run is complete and has no diagnostic of severity `error`.
    public boolean passed() {
        return manifest.path("state").stringValue("").equals("complete")
                && diagnostics.stream()
                        .noneMatch(record ->
                                record.path("severity").stringValue("").equals("error"));
    }
}

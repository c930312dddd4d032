package perfchecker.core.campaign;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import perfchecker.core.bundle.Provenance;
import perfchecker.core.json.Json;
import perfchecker.core.suite.Profile;
import tools.jackson.databind.JsonNode;

/// One suite under several Julias.
///
/// @param runs the baseline first
/// @param warnings what the reader must know to trust it
public record Campaign(
        UUID id,
        Path suite,
        Profile profile,
        Instant startedAt,
        Instant finishedAt,
        List<RuntimeRun> runs,
        List<RuntimeComparison> comparisons,
        List<String> warnings) {
    public static final String SCHEMA = "perfchecker-julia-runtime-campaign/1";
    public static final String INVESTIGATION_SCHEMA = "perfchecker-julia-investigation/1";
    public static final String USUAL_FOLDER = "perf/julia-campaign";

    public boolean passed() {
        return runs.stream().allMatch(RuntimeRun::passed)
                && comparisons.stream().allMatch(RuntimeComparison::passed);
    }

    public JsonNode toJson() {
        return Json.object()
                .put("schema_version", SCHEMA)
                .put("id", id.toString())
                .put("engine", "PerfChecker Workbench")
                .put("suite", suite.toString())
                .put("profile", profile.key())
                .put("baseline_runtime_id", RuntimeRun.BASELINE)
                .put("started_at", Provenance.timestamp(startedAt))
                .put("finished_at", Provenance.timestamp(finishedAt))
                .put("passed", passed())
                .set("warnings", Json.strings(warnings))
                .set("runs", Json.array(runs, RuntimeRun::toJson))
                .set("comparisons", Json.array(comparisons, RuntimeComparison::toJson));
    }

    public JsonNode investigation() {
        return Json.object()
                .put("schema_version", INVESTIGATION_SCHEMA)
                .put("campaign_id", id.toString())
                .put("generated_at", Provenance.timestamp(finishedAt))
                .set("comparisons", Json.array(comparisons, RuntimeComparison::investigation));
    }
}

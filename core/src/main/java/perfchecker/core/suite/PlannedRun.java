package perfchecker.core.suite;

import java.nio.file.Path;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// One feature on one target, as a plan lists it.
///
/// @param label the target's
/// @param kind the key of a [TargetKind]
/// @param reason why it is not ready
/// @param document the whole entry, which another controller may have written
public record PlannedRun(
        String id,
        String packageName,
        String packageId,
        String feature,
        String workload,
        String backend,
        String label,
        String kind,
        String comparisonKey,
        boolean ready,
        String reason,
        JsonNode document) {
    static final int ID_DIGITS = 20;

    static PlannedRun read(JsonNode run) {
        return new PlannedRun(
                Json.text(run, "id"),
                Json.text(run, "package"),
                Json.text(run, "package_id"),
                Json.text(run, "feature"),
                run.path("workload").stringValue(Json.text(run, "feature")),
                Json.text(run, "backend"),
                Json.text(run, "version"),
                Json.text(run, "target_kind"),
                Json.text(run, "comparison_key"),
                Json.text(run, "status").equals("ready"),
                Json.text(run, "reason"),
                run);
    }

    public Path entrypoint() {
        return Path.of(Json.text(document, "entrypoint"));
    }

    public boolean isRelease() {
        return kind.equals(TargetKind.RELEASE.key());
    }

    /// For example `sort[1.2.0]`.
    public String title() {
        return feature + "[" + label + "]";
    }

    /// The fields that name a run in results and observations.
    public ObjectNode identity() {
        return Json.object()
                .put("package", packageName)
                .put("feature", feature)
                .put("workload", workload)
                .put("version", label)
                .put("target_kind", kind);
    }
}

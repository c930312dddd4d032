package perfchecker.core.suite;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import perfchecker.core.bundle.Provenance;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// What preflight found: whether each run's target can be set up, and what its probes say.
public record Compatibility(Plan plan, Instant checkedAt, List<Finding> findings) {
    public enum Support {
        SUPPORTED,
        FEATURE_UNAVAILABLE,
        DEGRADED,
        UNSATISFIABLE,
        UNKNOWN,
        CAPABILITY_BLOCKED,
        PROBE_ERROR;

        public boolean blocks() {
            return this != SUPPORTED && this != FEATURE_UNAVAILABLE && this != DEGRADED;
        }
    }

    /// One run's.
    ///
    /// @param blockingPackages those that could not be had
    public record Finding(
            PlannedRun run,
            Support support,
            String message,
            List<String> blockingPackages,
            @Nullable Qualification probes) {
        public static Finding of(PlannedRun run, Support support, String message) {
            return new Finding(run, support, message, List.of(), null);
        }

        JsonNode toJson() {
            ObjectNode finding = Json.object()
                    .put("run_id", run.id())
                    .put("package", run.packageName())
                    .put("package_suite", run.packageId())
                    .put("feature", run.feature())
                    .put("target", run.label())
                    .put("status", Json.key(support))
                    .put("blocking", support.blocks())
                    .put("message", message)
                    .set("blocking_packages", Json.strings(blockingPackages));
            return probes == null
                    ? finding
                    : finding.set(
                            "probe_evidence", probes.toJson(support.blocks() ? RunStatus.BLOCKED : RunStatus.PASS));
        }
    }

    /// A line for each different cause that blocks, with the first run that met it.
    public List<String> problems() {
        var byCause = new LinkedHashMap<String, String>();
        findings.stream()
                .filter(finding -> finding.support.blocks())
                .forEach(finding -> byCause.putIfAbsent(finding.message, finding.run.title() + ": " + finding.message));
        return List.copyOf(byCause.values());
    }

    public boolean passed() {
        return problems().isEmpty();
    }

    public JsonNode toJson() {
        ObjectNode counts = Json.object();
        for (Support support : Support.values()) {
            counts.put(
                    Json.key(support),
                    findings.stream()
                            .filter(finding -> finding.support == support)
                            .count());
        }
        return Json.object()
                .put("schema_version", "perfchecker-compatibility-report/1")
                .put("suite", plan.suite())
                .put("profile", plan.profile().key())
                .put("checked_at", Provenance.timestamp(checkedAt))
                .put("passed", passed())
                .set("counts", counts)
                .set("diagnostics", Json.array(findings, Finding::toJson));
    }
}

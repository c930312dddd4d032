package perfchecker.core.compare;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import perfchecker.core.json.Json;
import perfchecker.core.suite.PlannedRun;
import perfchecker.core.suite.RunStatus;
import tools.jackson.databind.JsonNode;

/// Whether a planned run gave observations, and if not, why.
public record RunAvailability(PlannedRun run, String caseId, String status, String reason) {
    private static final String OBSERVED = "observed";

    /// In the order of the plan; empty for a bundle without one.
    static List<RunAvailability> of(Measured bundle) {
        Set<List<String>> observed = bundle.groups().stream()
                .map(group -> List.of(group.caseId(), group.targetId()))
                .collect(Collectors.toSet());
        var diagnostics = new HashMap<List<String>, JsonNode>();
        bundle.diagnostics()
                .forEach(record ->
                        diagnostics.put(List.of(Json.text(record, "case_id"), Json.text(record, "target_id")), record));
        var all = new ArrayList<RunAvailability>();
        bundle.plan()
                .ifPresent(plan -> plan.runs().forEach(run -> {
                    List<String> key = List.of(plan.caseId(run), run.label());
                    all.add(of(run, plan.caseId(run), observed.contains(key), diagnostics.get(key)));
                }));
        return all;
    }

    /// A remark on a run that was measured does not make it a failed one.
    private static RunAvailability of(PlannedRun run, String caseId, boolean observed, @Nullable JsonNode diagnostic) {
        if (diagnostic != null
                && (!observed || Json.text(diagnostic, "severity").equals("error"))) {
            return new RunAvailability(
                    run,
                    caseId,
                    diagnostic.at("/evidence/status").stringValue("failed"),
                    Json.text(diagnostic, "message"));
        }
        if (observed) {
            return new RunAvailability(run, caseId, OBSERVED, "");
        }
        return run.ready()
                ? new RunAvailability(run, caseId, "missing", "planned target produced no observation")
                : new RunAvailability(run, caseId, RunStatus.UNAVAILABLE.key(), run.reason());
    }

    public boolean isObserved() {
        return status.equals(OBSERVED);
    }

    boolean isExpected() {
        return !status.equals(RunStatus.UNAVAILABLE.key());
    }

    JsonNode toJson() {
        return run.identity()
                .put("run_id", run.id())
                .put("case_id", caseId)
                .put("package_id", run.packageId())
                .put("comparison_key", run.comparisonKey())
                .put("status", status)
                .put("reason", reason);
    }
}

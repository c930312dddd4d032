package perfchecker.core.suite;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// A step of a suite's run, as a `perfchecker-progress/1` event. Either controller may have sent it.
public record SuiteEvent(JsonNode document) {
    public static final String LINE_PREFIX = "PERFCHECKER_PROGRESS ";
    private static final String MEASUREMENT = "measurement";
    private static final String CAMPAIGN = "runtime_campaign";

    public static SuiteEvent preflight(boolean ended, int completed, int total, @Nullable PlannedRun current) {
        return new SuiteEvent(event("preflight", ended ? "complete" : "running", completed, total)
                .set("current_run", current == null ? null : run(current)));
    }

    /// An event of the measuring stage.
    ///
    /// @param tally how many runs have ended in each way
    public static SuiteEvent measurement(
            boolean ended, Map<RunStatus, Integer> tally, int total, @Nullable PlannedRun current) {
        int completed = tally.values().stream().mapToInt(Integer::intValue).sum();
        String ending = tally.keySet().stream().anyMatch(RunStatus::isFailure) ? "failed" : "complete";
        ObjectNode event = event(MEASUREMENT, ended ? ending : "running", completed, total)
                .put("remaining", total - completed)
                .set(
                        "current_run",
                        current == null
                                ? null
                                : run(current)
                                        .put("workload", current.workload())
                                        .put("backend", current.backend()));
        for (RunStatus status : RunStatus.values()) {
            event.put(counter(status), tally.getOrDefault(status, 0));
        }
        return new SuiteEvent(event);
    }

    /// An event of a campaign, which counts its runtimes and comparisons.
    public static SuiteEvent campaign(String state, int completed, int total) {
        return new SuiteEvent(event(CAMPAIGN, state, completed, total).putNull("current_run"));
    }

    private static ObjectNode event(String stage, String state, int completed, int total) {
        double fraction = total == 0 ? 1 : (double) completed / total;
        return Json.object()
                .put("schema_version", "perfchecker-progress/1")
                .put("stage", stage)
                .put("state", state)
                .put("total", total)
                .put("completed", completed)
                .put("fraction", fraction)
                .put("percent", 100 * fraction);
    }

    private static ObjectNode run(PlannedRun run) {
        return Json.object()
                .put("id", run.id())
                .put("package", run.packageName())
                .put("feature", run.feature())
                .put("version", run.label());
    }

    private static String counter(RunStatus status) {
        return switch (status) {
            case PASS -> "passed";
            case ERROR -> "failed";
            case UNAVAILABLE, BLOCKED, INVALID -> status.key();
        };
    }

    public boolean isMeasurement() {
        return Json.text(document, "stage").equals(MEASUREMENT);
    }

    /// Empty between runs.
    public String currentRunId() {
        return Json.text(document.path("current_run"), "id");
    }

    public int count(RunStatus status) {
        return document.path(counter(status)).intValue(0);
    }

    public double fraction() {
        return document.path("fraction").doubleValue(0);
    }

    public String activity() {
        JsonNode run = document.path("current_run");
        return "%s %d of %d%s"
                .formatted(
                        switch (Json.text(document, "stage")) {
                            case MEASUREMENT -> "Measured";
                            case CAMPAIGN -> "Finished step";
                            default -> "Checked";
                        },
                        document.path("completed").intValue(0),
                        document.path("total").intValue(0),
                        run.isObject() ? ": " + Json.text(run, "feature") + " on " + Json.text(run, "version") : "");
    }
}

package perfchecker.core.campaign;

import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import perfchecker.core.json.Json;
import perfchecker.core.measure.JuliaRuntime;
import tools.jackson.databind.JsonNode;

/// How a suite went under one Julia.
///
/// @param id `baseline`, or `candidate_` and a number from 1
/// @param probe what that Julia says of its build; empty if it did not answer
/// @param bundle null if nothing was saved
/// @param cause why it has not passed
public record RuntimeRun(
        String id,
        String selector,
        @Nullable JuliaRuntime julia,
        JsonNode probe,
        Ending ending,
        Path reports,
        @Nullable Path bundle,
        Duration elapsed,
        boolean reused,
        String cause) {
    public static final String BASELINE = "baseline";

    /// The run's `status`.
    public enum Ending {
        PASSED,
        FAILED,
        TIMEOUT,
        PROBE_ERROR,
        EXECUTION_ERROR
    }

    public boolean passed() {
        return ending == Ending.PASSED;
    }

    /// Such as `candidate_1 (Julia 1.12.5)`.
    public String title() {
        return id + " (" + (julia == null ? selector : "Julia " + julia.version()) + ")";
    }

    JsonNode toJson() {
        String role = id.equals(BASELINE) ? BASELINE : "candidate";
        JsonNode spec = Json.object()
                .put("id", id)
                .put("selector", selector)
                .put("role", role)
                .put("source", "executable")
                .put("executable", julia == null ? null : julia.executable().toString())
                .set("arguments", Json.array());
        return Json.object()
                .put("runtime_id", id)
                .put("role", role)
                .put("status", Json.key(ending))
                .put("reports", reports.toString())
                .put("bundle_path", bundle == null ? null : bundle.toString())
                .put("timed_out", ending == Ending.TIMEOUT)
                .put("elapsed_seconds", elapsed.toMillis() / 1000.0)
                .put("reused", reused)
                .put("failure_kind", passed() ? null : Json.key(ending))
                .put("failure_summary", passed() ? null : cause)
                .set("spec", spec)
                .set("probe", probe);
    }
}

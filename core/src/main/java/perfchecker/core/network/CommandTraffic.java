package perfchecker.core.network;

import java.time.Duration;
import java.util.List;
import perfchecker.core.json.Json;
import perfchecker.core.report.Phrases;
import perfchecker.core.report.Units;
import tools.jackson.databind.JsonNode;

/// What a command and its descendants moved in a namespace of their own, from start to exit.
///
/// @param window from the first reading of the counters to the second
/// @param stdout empty unless it was asked for, as is `stderr`
public record CommandTraffic(
        Isolation isolation,
        String interfaceName,
        List<String> command,
        int exitCode,
        boolean timedOut,
        Counters counters,
        Duration window,
        Duration workload,
        String stdout,
        String stderr) {
    public static final String SCHEMA = "perfchecker-isolated-network-result/1";
    public static final String USUAL_FILE = "perfchecker-network-result.json";

    public String summary() {
        return "%s%s sent and %s received on %s."
                .formatted(
                        timedOut ? "The command was stopped at its timeout, with " : "",
                        Units.bytes((double) counters.bytesSent()),
                        Units.bytes((double) counters.bytesReceived()),
                        interfaceName);
    }

    public JsonNode toJson() {
        JsonNode sample = counters.toJson()
                .put("seconds", window.toNanos() / 1e9)
                .put("workload_seconds", workload.toNanos() / 1e9)
                .put("interface", interfaceName)
                .put("capture_layer", "isolated_interface")
                .put("attribution_scope", "isolated_process_tree")
                .put("latency_context", "process_lifecycle_informative");
        return Json.object()
                .put("schema_version", SCHEMA)
                .put("provider", Json.key(isolation.provider()))
                .put("counter_provider", Isolation.COUNTER_PROVIDER)
                .put("exit_code", exitCode)
                .put("timed_out", timedOut)
                .put("stdout", stdout)
                .put("stderr", stderr)
                .put("measurement_phase", "process_lifecycle")
                .set(
                        "command",
                        Json.strings(command.stream()
                                .map(Phrases::withoutCredentials)
                                .toList()))
                .set("sample", sample);
    }
}

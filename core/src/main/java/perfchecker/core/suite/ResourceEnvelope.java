package perfchecker.core.suite;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import perfchecker.core.json.Json;
import perfchecker.core.report.Units;
import tools.jackson.databind.JsonNode;

/// The memory of a worker before and after it took its samples.
///
/// @param before with the snapshots `process` and `external`, as the worker gave them
public record ResourceEnvelope(Duration elapsed, boolean externalRequested, JsonNode before, JsonNode after) {
    public static final String WALL_TIME = "process.collector.wall_time";

    /// The known counters by metric: seconds for [#WALL_TIME], else bytes.
    public Map<String, Double> counters() {
        var counters = new LinkedHashMap<String, Double>();
        counters.put(WALL_TIME, elapsed.toNanos() / 1e9);
        for (String counter : List.of("process.rss", "process.private", "external.live", "external.reserved")) {
            String pointer = "/" + counter.replace('.', '/') + "_bytes";
            counters.put(counter + ".before", at(before, pointer));
            counters.put(counter + ".after", at(after, pointer));
            counters.put(counter + ".delta", change(pointer));
        }
        String peak = "/process/peak_rss_bytes";
        counters.put("process.rss.peak_lifetime_before", at(before, peak));
        counters.put("process.rss.peak_lifetime_after", at(after, peak));
        counters.put("process.rss.new_lifetime_peak", change(peak));
        counters.put("external.allocated.delta", change("/external/allocated_bytes_total"));
        counters.put("external.freed.delta", change("/external/freed_bytes_total"));
        counters.values().removeIf(value -> value.isNaN());
        return counters;
    }

    private static double at(JsonNode snapshots, String pointer) {
        return snapshots.at(pointer).doubleValue(Double.NaN);
    }

    private double change(String pointer) {
        return at(after, pointer) - at(before, pointer);
    }

    /// A sentence for each limit or requirement that is broken, or that cannot be measured.
    public List<String> violations(FeatureOptions options) {
        var byLimit = new TreeMap<String, Double>();
        counters().forEach((metric, value) -> byLimit.put(limitName(metric), value));
        var violations = new ArrayList<String>();
        options.resourceLimits().forEach((name, limit) -> {
            Double value = byLimit.get(name);
            if (value == null) {
                violations.add("The limit %s cannot be measured. These can: %s."
                        .formatted(name, String.join(", ", byLimit.keySet())));
            } else if (value > limit) {
                violations.add(
                        "%s is %s, over its limit of %s.".formatted(name, Units.count(value), Units.count(limit)));
            }
        });
        Double leaked = byLimit.get("external_live_delta_bytes");
        boolean balanced = options.flag("require_external_balance", false);
        if (options.flag("require_process_resources", false) && !byLimit.containsKey("rss_delta_bytes")) {
            violations.add("The memory of the process is required, and cannot be read on this system.");
        }
        if (leaked == null && (balanced || options.flag("external_memory_required", false))) {
            violations.add(("External memory is required, and no probe gave `live_bytes`. "
                            + after.at("/external/message").stringValue(""))
                    .strip());
        } else if (leaked != null && balanced && leaked != 0) {
            violations.add("External memory is out of balance by " + Units.count(leaked) + " bytes.");
        }
        return violations;
    }

    /// `rss_delta_bytes` for `process.rss.delta`.
    private static String limitName(String metric) {
        return metric.equals(WALL_TIME)
                ? "elapsed_seconds"
                : metric.replaceFirst("^process\\.", "").replace('.', '_') + "_bytes";
    }

    public JsonNode toJson() {
        return Json.object()
                .put("schema_version", "perfchecker-resource-envelope/1")
                .put("elapsed_seconds", elapsed.toNanos() / 1e9)
                .put("external_requested", externalRequested)
                .set("process_before", before.path("process"))
                .set("process_after", after.path("process"))
                .set("external_before", before.path("external"))
                .set("external_after", after.path("external"));
    }
}

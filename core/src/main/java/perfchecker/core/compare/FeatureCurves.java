package perfchecker.core.compare;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import perfchecker.core.json.Json;
import perfchecker.core.measure.Metric;
import perfchecker.core.suite.LabelOrder;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/// The metrics that one collector gave for one feature, over every target that was planned for it.
///
/// @param series time first
/// @param slots in the order for screens
public record FeatureCurves(List<VersionSeries> series, List<Slot> slots) {
    private static final List<String> METRIC_ORDER = List.of(
            "julia.wall.time",
            "julia.gc.time",
            "julia.gc.fraction",
            "julia.alloc.bytes",
            "julia.alloc.count",
            "network.io.sent",
            "network.io.received");
    private static final String KIND = "normalized_metrics";

    /// A target.
    ///
    /// @param absence why it has no values; empty if it has
    public record Slot(String label, String kind, String absence) {}

    public static List<FeatureCurves> of(VersionComparison comparison) {
        return comparison.series().stream()
                .collect(Collectors.groupingBy(FeatureCurves::identity, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(group -> new FeatureCurves(
                        group.stream()
                                .sorted(Comparator.comparingInt(FeatureCurves::rank))
                                .toList(),
                        slots(comparison, group.getFirst())))
                .toList();
    }

    private static List<String> identity(VersionSeries one) {
        return List.of(KIND, one.packageName(), one.feature(), one.workload(), one.baseKey(), one.collector());
    }

    private static int rank(VersionSeries one) {
        return METRIC_ORDER.contains(one.metric()) ? METRIC_ORDER.indexOf(one.metric()) : METRIC_ORDER.size();
    }

    private static List<Slot> slots(VersionComparison comparison, VersionSeries one) {
        var slots = new HashMap<String, Slot>();
        for (RunAvailability run : comparison.runsOf(one)) {
            String label = run.run().label();
            slots.put(label, new Slot(label, run.run().kind(), run.status() + ": " + comparison.reasonFor(one, label)));
        }
        one.points().forEach(point -> slots.put(point.label(), new Slot(point.label(), point.kind(), "")));
        return slots.values().stream()
                .sorted(Comparator.comparing(Slot::label, LabelOrder.onScreen()))
                .toList();
    }

    public String title() {
        VersionSeries first = series.getFirst();
        boolean plainKey =
                first.baseKey().equals(first.feature()) || first.baseKey().equals(first.definition());
        return first.packageName() + " · " + first.feature() + (plainKey ? "" : " · " + first.baseKey())
                + (first.collector().equals("v1") ? " · resources" : "");
    }

    /// A target's least value over the least of all targets. Empty where it has none, or the reference is zero.
    public static OptionalDouble normalized(VersionSeries one, String label) {
        double reference = least(best(one));
        return one.at(label).stream()
                .mapToDouble(FeatureCurves::least)
                .filter(value -> reference != 0 || value == 0)
                .map(value -> reference == 0 ? 1 : value / reference)
                .findFirst();
    }

    private static VersionSeries.Point best(VersionSeries one) {
        return Collections.min(one.points(), Comparator.comparingDouble(FeatureCurves::least));
    }

    private static double least(VersionSeries.Point point) {
        return point.values().get(Statistic.MINIMUM);
    }

    boolean isOfTimings() {
        return series.size() > 1 && series.getFirst().metric().equals(Metric.TIME.key());
    }

    JsonNode normalizedPlot() {
        VersionSeries first = series.getFirst();
        List<Slot> inFileOrder = slots.stream()
                .sorted(LabelOrder.inFiles(Slot::label, Slot::kind))
                .toList();
        ArrayNode data = Json.array();
        series.forEach(one -> inFileOrder.forEach(slot -> data.add(datum(one, slot))));
        ObjectNode options = Json.object()
                .put("package", first.packageName())
                .put("feature", first.feature())
                .put("workload", first.workload())
                .put("collector", first.collector())
                .put("unit", "ratio")
                .put("reference_version", "minimum")
                .put("statistic", "minimum")
                .put("zero_reference_policy", "zero over zero is 1; any other value over zero has no ratio")
                .set(
                        "versions",
                        Json.strings(inFileOrder.stream().map(Slot::label).toList()));
        return Json.object()
                .put("schema_version", "perfchecker-plot/1")
                .put("kind", KIND)
                .put("id", "normalized-metrics-" + VersionSeries.shortDigest(identity(first)))
                .put("title", title())
                .put("description", "The minimum of each metric, over its least value on any target")
                .set(
                        "encoding",
                        Json.object().put("x", "version").put("y", "ratio").put("color", "metric"))
                .set("data", data)
                .set("options", options);
    }

    private static JsonNode datum(VersionSeries one, Slot slot) {
        Optional<VersionSeries.Point> point = one.at(slot.label);
        OptionalDouble ratio = normalized(one, slot.label);
        String againstZero = ratio.isPresent() ? "both_zero" : "zero_reference";
        String status = least(best(one)) == 0 ? againstZero : "ratio";
        return Json.object()
                .put("version", slot.label)
                .put("target_kind", point.isPresent() ? slot.kind : "unavailable")
                .put("metric", one.metric())
                .put("unit", one.unit())
                .put("samples", point.map(found -> found.values().rows()).orElse(0))
                .put("value", point.map(FeatureCurves::least).orElse(null))
                .put("reference_value", least(best(one)))
                .put("reference_version", best(one).label())
                .put("statistic", "minimum")
                .put("ratio", ratio.isPresent() ? Double.valueOf(ratio.getAsDouble()) : null)
                .put("normalization_status", point.isPresent() ? status : "missing_measurement");
    }
}

package perfchecker.core.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.suite.LabelOrder;
import perfchecker.core.suite.Policy;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// One metric of one feature, across targets.
///
/// @param comparisonKey with its `::<definition>` tail
/// @param points in the order of files
public record VersionSeries(
        String packageName,
        String feature,
        String workload,
        String comparisonKey,
        String metric,
        String definition,
        String unit,
        List<Point> points) {
    private static final int ID_DIGITS = 16;

    /// Sums of these say how long the profiler ran, or are 100%.
    private static final Set<String> WITHOUT_MEANINGFUL_SUM =
            Set.of("julia.alloc.fraction", "julia.cpu.samples", "julia.wall.samples");

    public record Point(String label, String kind, Distribution values) {
        JsonNode toJson() {
            ObjectNode statistics = Json.object();
            for (Statistic statistic : values.isSummed() ? List.of(Statistic.MEDIAN) : List.of(Statistic.values())) {
                statistics.put(statistic.key(), values.get(statistic));
            }
            return Json.object()
                    .put("version", label)
                    .put("target_kind", kind)
                    .put("samples", values.rows())
                    .put("aggregation", values.isSummed() ? "sum" : "median")
                    .put("median", values.get(Statistic.MEDIAN))
                    .set("statistics", statistics);
        }
    }

    /// In a bundle without a plan, each case stands for a feature.
    public static List<VersionSeries> of(Measured bundle) {
        boolean planned = bundle.manifest().has("plan");
        Map<VersionSeries, List<Point>> points = new LinkedHashMap<>();
        for (Measured.Group group : bundle.groups()) {
            boolean named = !group.attribute("feature").isEmpty();
            String metric = Json.text(group.fields(), "metric");
            if ((named || !planned) && !group.values().isEmpty() && !WITHOUT_MEANINGFUL_SUM.contains(metric)) {
                String feature = named ? group.attribute("feature") : group.caseId();
                var series = new VersionSeries(
                        named ? group.attribute("package") : Json.text(bundle.manifest(), "suite"),
                        feature,
                        group.fields().at("/attributes/workload").stringValue(feature),
                        group.comparisonKey(),
                        metric,
                        group.definitionId(),
                        Json.text(group.fields(), "unit"),
                        List.of());
                points.computeIfAbsent(series, _ -> new ArrayList<>())
                        .add(new Point(
                                named ? group.attribute("version") : group.targetId(),
                                group.attribute("target_kind"),
                                group.values()));
            }
        }
        return points.entrySet().stream()
                .map(entry -> entry.getKey()
                        .with(entry.getValue().stream()
                                .sorted(LabelOrder.inFiles(Point::label, Point::kind))
                                .toList()))
                .sorted(Comparator.comparing(VersionSeries::packageName)
                        .thenComparing(VersionSeries::feature)
                        .thenComparing(VersionSeries::metric)
                        .thenComparing(VersionSeries::definition))
                .toList();
    }

    private VersionSeries with(List<Point> measured) {
        return new VersionSeries(packageName, feature, workload, comparisonKey, metric, definition, unit, measured);
    }

    public String id() {
        return shortDigest(List.of(packageName, feature, workload, comparisonKey, metric, definition, unit));
    }

    static String shortDigest(List<String> parts) {
        return CanonicalJson.digest(Json.strings(parts)).substring(0, ID_DIGITS);
    }

    public String baseKey() {
        String tail = "::" + definition;
        return comparisonKey.endsWith(tail)
                ? comparisonKey.substring(0, comparisonKey.length() - tail.length())
                : comparisonKey;
    }

    /// The definition's id after its metric.
    public String collector() {
        return definition.substring(definition.indexOf('/') + 1);
    }

    public Quantity quantity() {
        return new Quantity(metric, unit);
    }

    public Optional<Point> at(String label) {
        return points.stream().filter(point -> point.label.equals(label)).findFirst();
    }

    boolean isCoveredBy(Policy policy) {
        boolean subjectFits = policy.comparisonKey().isEmpty()
                ? List.of(feature, workload).contains(policy.feature())
                : policy.comparisonKey().equals(baseKey());
        return subjectFits && List.of("", packageName).contains(policy.packageName());
    }

    ObjectNode fields() {
        return Json.object()
                .put("series_id", id())
                .put("package", packageName)
                .put("feature", feature)
                .put("workload", workload)
                .put("comparison_key", comparisonKey)
                .put("metric", metric)
                .put("measurement_definition", definition)
                .put("unit", unit);
    }

    JsonNode toJson() {
        return fields().set("points", Json.array(points, Point::toJson));
    }
}

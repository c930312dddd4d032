package perfchecker.core.advice;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import perfchecker.core.bundle.Bundle;
import perfchecker.core.bundle.Series;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.paired.Robust;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// The `measurement_summaries` of advice: a row for each distinct measurement of the bundles.
final class MeasurementSummaries {
    private static final List<String> IDENTITY =
            List.of("run_id", "attempt_id", "case_id", "target_id", "measurement_definition", "scope", "aggregation");

    private MeasurementSummaries() {}

    static JsonNode of(List<Bundle> bundles) {
        var rows = new TreeMap<String, JsonNode>();
        for (Bundle bundle : bundles) {
            for (BundleCase measured : BundleCase.of(bundle)) {
                measured.series().stream()
                        .filter(series -> series.field("metric").startsWith("julia.")
                                || series.field("metric").startsWith("network."))
                        .collect(Collectors.groupingBy(MeasurementSummaries::identity))
                        .forEach((identity, series) -> row(measured, identity, series)
                                .ifPresent(row -> rows.put(CanonicalJson.write(identity), row)));
            }
        }
        return Json.array().addAll(rows.values());
    }

    private static ObjectNode identity(Series series) {
        ObjectNode identity = Json.object();
        IDENTITY.forEach(field -> identity.put(field, series.field(field)));
        return identity.put(
                "comparison_fingerprint", CanonicalJson.digest(series.fields().path("comparison_key")));
    }

    private static Optional<JsonNode> row(BundleCase measured, ObjectNode identity, List<Series> series) {
        double[] values = series.stream()
                .flatMapToDouble(one -> Arrays.stream(one.values()))
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        if (values.length == 0) {
            return Optional.empty();
        }
        Series first = series.getFirst();
        return Optional.of(identity.deepCopy()
                .put("id", "measurement-" + CanonicalJson.digest(identity))
                .put("kind", "measurement")
                .put("metric", first.field("metric"))
                .put("unit", first.field("unit"))
                .put("collector", collector(measured, first))
                .put("bundle_status", Json.text(measured.bundle().manifest(), "state"))
                .put("correctness", measured.correctness())
                .put("correctness_scope", measured.scope())
                .put("record_count", values.length)
                .put("minimum", values[0])
                .put("median", Robust.median(values))
                .put("maximum", values[values.length - 1])
                .put("record_semantics", semantics(first)));
    }

    private static String collector(BundleCase measured, Series series) {
        return measured.bundle()
                .definitions()
                .valueStream()
                .filter(definition -> Json.text(definition, "id").equals(series.field("measurement_definition")))
                .findFirst()
                .flatMap(definition -> definition.path("collector").stringValueOpt())
                .orElse(Json.text(measured.evidence(), "collector"));
    }

    private static String semantics(Series series) {
        JsonNode attributes = series.fields().path("attributes");
        String definition = series.field("measurement_definition");
        if (series.field("aggregation").equals("independent_operation_total")) {
            return "independent_operation_total";
        }
        if (attributes.has("source_file")) {
            String ofAllocation = attributes.has("stack") ? "allocation_profile_record" : "allocation_site";
            return series.field("metric").startsWith("julia.alloc.") ? ofAllocation : "profile_frame";
        }
        if (definition.contains("isolated")) {
            return "isolated_worker_group_capture";
        }
        return definition.contains("interface") ? "host_interface_capture" : "operation_measurement";
    }
}

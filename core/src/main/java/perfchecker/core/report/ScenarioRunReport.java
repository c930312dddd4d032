package perfchecker.core.report;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import perfchecker.core.bundle.Bundle;
import perfchecker.core.bundle.Series;
import perfchecker.core.cases.CaseId;
import perfchecker.core.json.Json;
import perfchecker.core.measure.Metric;
import perfchecker.core.paired.Robust;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

/// What a run of a catalog gave: a bundle for each scenario and collector, as `run.json` and `run.md`.
public record ScenarioRunReport(List<Bundle> bundles) {
    private static final String SCHEMA = "perfchecker-scenario-run/1";
    private static final int MOST_DISPLAY_VALUES = 1000;
    private static final int MOST_STACKS = 2000;
    private static final String HEADER = """
            # Scenario run

            | Scenario | Collector | Status | Correctness | Median time | Median memory | Median allocations |
            |:--|:--|:--|:--|--:|--:|--:|
            """;

    public boolean passed() {
        return !bundles.isEmpty() && bundles.stream().allMatch(Bundle::passed);
    }

    /// For each bundle that did not pass, its scenario, its collector and the cause.
    public List<String> problems() {
        return bundles.stream()
                .filter(bundle -> !bundle.passed())
                .map(bundle -> label(bundle) + " (" + evidence(bundle, "collector") + ", " + evidence(bundle, "status")
                        + "): " + evidence(bundle, "message"))
                .toList();
    }

    /// For each scenario among the `runs` of a report, a phrase such as `1.76 µs · 2.9 KiB · correct`.
    public static Map<CaseId, String> inWords(JsonNode runs) {
        return runs.valueStream()
                .collect(Collectors.toMap(
                        run -> new CaseId(
                                Json.text(run.path("scenario"), "id"),
                                Json.text(run.path("scenario"), "implementation")),
                        ScenarioRunReport::phrase,
                        (first, _) -> first));
    }

    private static String phrase(JsonNode run) {
        String status = run.at("/qualification/availability").stringValue("");
        if (!status.equals("complete")) {
            return "Last run: " + status;
        }
        var parts = new StringJoiner(" · ");
        for (Metric metric : List.of(Metric.TIME, Metric.BYTES)) {
            run.path("summaries")
                    .valueStream()
                    .filter(summary -> Json.text(summary, "metric").equals(metric.key()))
                    .forEach(summary -> parts.add(Units.of(
                            metric, summary.path("median").doubleValue(0) * (metric == Metric.TIME ? 1e9 : 1))));
        }
        return parts.add(
                        run.at("/qualification/correctness").stringValue("").equals("passed")
                                ? "correct"
                                : "result not checked")
                .toString();
    }

    public JsonNode toJson() {
        return Json.object().put("schema_version", SCHEMA).set("runs", Json.array(bundles, ScenarioRunReport::run));
    }

    public String toMarkdown() {
        var text = new StringBuilder(HEADER);
        for (Bundle bundle : bundles) {
            text.append(Markdown.row(List.of(
                    Markdown.codeCell(label(bundle)),
                    Markdown.text(evidence(bundle, "collector")),
                    evidence(bundle, "status"),
                    evidence(bundle, "correctness").replace('_', ' '),
                    shownMedian(bundle, Metric.TIME, 1e9),
                    shownMedian(bundle, Metric.BYTES, 1),
                    shownMedian(bundle, Metric.ALLOCATIONS, 1))));
        }
        text.append("\n");
        problems().forEach(problem -> text.append(Markdown.bullet("Scenario ", problem)));
        return text.toString().strip() + "\n";
    }

    private static JsonNode run(Bundle bundle) {
        List<Series> measured = bundle.observations().stream()
                .filter(series -> series.values().length > 0)
                .sorted(Comparator.comparing(series -> series.field("metric")))
                .toList();

        return Json.object()
                .put("run_id", bundle.runId())
                .put("collector", evidence(bundle, "collector"))
                .set("scenario", bundle.manifest().path("scenario"))
                .set("qualification", bundle.manifest().path("qualification"))
                .set("summaries", Json.array(measured, ScenarioRunReport::summary))
                .set("profile", profile(bundle));
    }

    /// The evidence has the heaviest stacks first.
    private static JsonNode profile(Bundle bundle) {
        JsonNode evidence = bundle.manifest().path("scenario_evidence");
        Function<String, JsonNode> heaviest = field ->
                Json.array(evidence.path(field).valueStream().limit(MOST_STACKS).toList(), stack -> stack);
        return Json.object()
                .put("kind", evidence(bundle, "collector"))
                .put("text", evidence(bundle, "profile_text"))
                .put("samples", evidence.path("profile_samples").intValue(0))
                .put(
                        "truncated",
                        evidence.path("cpu_stacks").size()
                                        + evidence.path("allocation_sites").size()
                                > MOST_STACKS)
                .set("stacks", heaviest.apply("cpu_stacks"))
                .set("allocation_sites", heaviest.apply("allocation_sites"))
                .set(
                        "allocation_profile",
                        evidence.has("allocation_profile") ? evidence.path("allocation_profile") : Json.object());
    }

    private static JsonNode summary(Series series) {
        double[] values = series.values();
        int shown = Math.min(values.length, MOST_DISPLAY_VALUES);
        double step = (values.length - 1.0) / Math.max(1, shown - 1);
        ArrayNode displayValues = Json.array();
        IntStream.range(0, shown).forEach(place -> displayValues.add(values[(int) Math.round(place * step)]));
        return Json.object()
                .put("metric", series.field("metric"))
                .put("unit", series.field("unit"))
                .put("samples", values.length)
                .put("median", Robust.median(values))
                .put("minimum", Arrays.stream(values).min().orElseThrow())
                .put("maximum", Arrays.stream(values).max().orElseThrow())
                .put("display_truncated", shown < values.length)
                .set("display_values", displayValues);
    }

    private static String shownMedian(Bundle bundle, Metric metric, double scale) {
        return bundle.observations().stream()
                .filter(series -> series.field("metric").equals(metric.key()) && series.values().length > 0)
                .map(series -> Units.of(metric, Robust.median(series.values()) * scale))
                .findFirst()
                .orElse("");
    }

    private static String label(Bundle bundle) {
        JsonNode scenario = bundle.manifest().path("scenario");
        return new CaseId(
                        scenario.path("id").stringValue(),
                        scenario.path("implementation").stringValue())
                .label();
    }

    private static String evidence(Bundle bundle, String key) {
        return bundle.manifest().path("scenario_evidence").path(key).stringValue("");
    }
}

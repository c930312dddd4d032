package perfchecker.core.report;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import perfchecker.core.compare.Changes;
import perfchecker.core.compare.Distribution;
import perfchecker.core.compare.FeatureCurves;
import perfchecker.core.compare.Statistic;
import perfchecker.core.compare.VersionComparison;
import perfchecker.core.compare.VersionSeries;
import perfchecker.core.json.Json;
import perfchecker.core.json.JuliaFloat;
import perfchecker.core.plot.Curves;
import tools.jackson.databind.JsonNode;

/// A saved run for readers without the workbench: one HTML page that needs nothing else, and CSV.
public record RunReport(VersionComparison run) {
    /// The page holds no script and may fetch nothing.
    private static final String HEAD = """
            <!doctype html>
            <html lang="en">
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
            <style>
            :root { color-scheme: light dark; --line: #8884; --accent: #2f81f7; }
            body { font: 14px system-ui, sans-serif; max-width: 1100px; margin: 32px auto; padding: 0 24px; }
            h2 { margin-top: 32px; }
            table { border-collapse: collapse; width: 100%; margin: 12px 0; }
            th, td { text-align: left; padding: 6px 12px; border-bottom: 1px solid var(--line); }
            .number { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; }
            .plots { display: grid; grid-template-columns: repeat(auto-fill, minmax(440px, 1fr)); gap: 12px; }
            svg text { font-size: 11px; fill: currentColor; }
            svg .grid { stroke: var(--line); }
            svg .data { stroke: var(--accent); fill: var(--accent); stroke-width: 1.5; }
            svg .spread { stroke: var(--accent); stroke-width: 8; opacity: 0.3; }
            </style>
            """;

    public static final String CAUTION =
            "Each target ran once, in turn, so small changes may be noise. Compare with…, or perfchecker judge, tells them apart.";

    /// Such as `validated · 2026-01-31 09:05:07 UTC · Julia 1.12.5`.
    public String summary() {
        JsonNode manifest = run.bundle().manifest();
        String started = moment(Json.text(manifest, "started_at"));
        String runtime =
                Json.text(manifest.path("runtime"), "language") + " " + Json.text(manifest.path("runtime"), "version");
        String engine = manifest.has("plan") ? manifest.path("engine").stringValue("PerfChecker.jl") : "";
        return Stream.of(
                        manifest.path("verdict")
                                .stringValue(Json.text(manifest, "state"))
                                .replace('_', ' '),
                        started,
                        runtime.replace("julia", "Julia"),
                        engine)
                .filter(part -> !part.isBlank())
                .collect(Collectors.joining(" · "));
    }

    /// A manifest's timestamp, to the second.
    public static String moment(String timestamp) {
        return timestamp.replaceFirst("T([\\d:]+).*", " $1 UTC");
    }

    public String title() {
        return Json.text(run.bundle().manifest(), "suite");
    }

    /// What a bundle without a plan says of itself, such as why a provider failed. A suite's causes go with its
    /// targets.
    public Table diagnostics() {
        return Table.of(
                        run.bundle().manifest().has("plan")
                                ? List.<JsonNode>of()
                                : run.bundle().diagnostics())
                .text("Severity", record -> Json.text(record, "severity"))
                .text("Rule", record -> Json.text(record, "rule_id"))
                .text("Message", record -> Json.text(record, "message"))
                .build();
    }

    public String toHtml() {
        var html = new StringBuilder(HEAD);
        html.append("<title>%1$s</title>\n<h1>%1$s</h1>\n<p>%2$s</p>\n<p>%3$s</p>\n"
                .formatted(Markup.text(title()), Markup.text(summary()), Markup.text(CAUTION)));
        for (FeatureCurves feature : FeatureCurves.of(run)) {
            html.append("<h2>" + Markup.text(feature.title()) + "</h2>\n<div class=\"plots\">\n");
            feature.series().forEach(series -> html.append(new CurveSvg(Curves.ofMetric(feature, series)).draw()));
            html.append("</div>\n");
        }
        run.bundle()
                .profiles()
                .forEach(profile -> html.append(
                        "<h2>" + Markup.text(profile.title()) + "</h2>\n" + new FlameSvg(profile).inline()));
        html.append(section("Changes", Changes.table(run.changes())));
        html.append(section("Diagnostics", diagnostics()));
        html.append(section("Unavailable, failed or missing targets", ComparisonReports.absentTargets(run)));
        return html.append("</html>\n").toString();
    }

    private static String section(String heading, Table table) {
        return table.rows().isEmpty() ? "" : "<h2>" + heading + "</h2>\n" + table.toHtml();
    }

    private record Cell(VersionSeries series, FeatureCurves.Slot slot) {
        Optional<Distribution> values() {
            return series.at(slot.label()).map(VersionSeries.Point::values);
        }
    }

    /// A row for each metric and target, in the bundle's units. A target without values keeps its row.
    public String toCsv() {
        List<Cell> cells = FeatureCurves.of(run).stream()
                .flatMap(feature -> feature.series().stream()
                        .flatMap(series -> feature.slots().stream().map(slot -> new Cell(series, slot))))
                .toList();
        Table.Builder<Cell> table = Table.of(cells)
                .text("package", cell -> cell.series.packageName())
                .text("feature", cell -> cell.series.feature())
                .text("comparison_key", cell -> cell.series.baseKey())
                .text("metric", cell -> cell.series.metric())
                .text("unit", cell -> cell.series.unit())
                .text("target", cell -> cell.slot.label())
                .number(
                        "samples",
                        cell -> Integer.toString(
                                cell.values().map(Distribution::rows).orElse(0)));
        for (Statistic statistic : Statistic.values()) {
            table.number(
                    statistic.key(),
                    cell -> cell.values()
                            .map(values -> JuliaFloat.format(values.get(statistic)))
                            .orElse(""));
        }
        return table.text("absence", cell -> cell.slot.absence()).build().toCsv();
    }
}

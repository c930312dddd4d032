package perfchecker.core.report;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import perfchecker.core.compare.Changes;
import perfchecker.core.compare.Distribution;
import perfchecker.core.compare.FeatureCurves;
import perfchecker.core.compare.RunAvailability;
import perfchecker.core.compare.Statistic;
import perfchecker.core.compare.VersionComparison;
import perfchecker.core.compare.VersionSeries;
import perfchecker.core.measure.Metric;
import perfchecker.core.plot.Curves;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// Results as HTML for the output of a notebook's cell. It holds no script, and takes the page's colours.
public final class NotebookHtml {
    private static final int MOST_PLOTS = 40;
    private static final int MOST_ROWS = 500;
    private static final int MOST_COLUMNS = 8;

    /// The columns that say most come first, since a table shows only [#MOST_COLUMNS].
    private static final List<String> LEADING = List.of(
            "scenario",
            "implementation",
            "tool",
            "name",
            "rule_id",
            "status",
            "summary",
            "message",
            "hypothesis",
            "action");

    private NotebookHtml() {}

    private record Line(FeatureCurves feature, FeatureCurves.Slot slot) {
        Optional<VersionSeries> series(Metric metric) {
            return feature.series().stream()
                    .filter(one -> one.metric().equals(metric.key()))
                    .findFirst();
        }

        Optional<Distribution> values(Metric metric) {
            return series(metric).flatMap(one -> one.at(slot.label())).map(VersionSeries.Point::values);
        }

        String median(Metric metric) {
            return values(metric)
                    .map(values -> series(metric).orElseThrow().quantity().format(values.get(Statistic.MEDIAN)))
                    .orElse(Table.ABSENT);
        }
    }

    /// The medians of each case and target, what was not measured, and the changes between targets.
    public static String tables(List<VersionComparison> runs) {
        Table medians = Table.of(lines(runs))
                .text("Case", line -> line.feature.title())
                .text("Target", line -> line.slot.label())
                .number(
                        "Samples",
                        line -> line.values(Metric.TIME)
                                .map(values -> Units.count(values.rows()))
                                .orElse(Table.ABSENT))
                .number("Time", line -> line.median(Metric.TIME))
                .number("Memory", line -> line.median(Metric.BYTES))
                .number("Allocations", line -> line.median(Metric.ALLOCATIONS))
                .build();
        Table absent = Table.of(runs.stream()
                        .flatMap(run -> run.availability().stream())
                        .filter(one -> !one.isObserved())
                        .toList())
                .text("Run", one -> one.run().title())
                .text("Status", RunAvailability::status)
                .text("Cause", RunAvailability::reason)
                .build();
        return runs.stream()
                        .map(RunReport::new)
                        .map(report -> paragraph(report.title() + ": " + report.summary()))
                        .distinct()
                        .collect(Collectors.joining())
                + section("Medians", medians)
                + section("Not measured", absent)
                + section(
                        "Changes, from one process for each target",
                        Changes.table(runs.stream()
                                .flatMap(run -> run.changes().stream())
                                .toList()));
    }

    /// A curve for each feature with several targets, and the spread of each case's times.
    public static String plots(List<VersionComparison> runs) {
        Stream<Supplier<String>> curves = runs.stream()
                .flatMap(run -> FeatureCurves.of(run).stream())
                .filter(feature -> feature.slots().size() > 1)
                .map(feature -> () -> figure(
                        feature.title(),
                        new CurveSvg(Curves.ofMetric(feature, feature.series().getFirst())).draw()));
        Stream<Supplier<String>> spreads = lines(runs).stream()
                .filter(line -> line.values(Metric.TIME).isPresent())
                .map(line -> () -> spread(line));
        List<Supplier<String>> all = Stream.concat(curves, spreads).toList();
        return all.stream()
                        .limit(MOST_PLOTS)
                        .map(Supplier::get)
                        .collect(Collectors.joining("", "<div class=\"plots\">", "</div>"))
                + omitted(all.size(), MOST_PLOTS, "plots");
    }

    private static String spread(Line line) {
        var svg = new HistogramSvg(
                line.values(Metric.TIME).orElseThrow().values(),
                line.series(Metric.TIME).orElseThrow().quantity());
        return figure(line.feature.title() + " on " + line.slot.label(), svg.draw());
    }

    /// Any report: its plain fields, then a table for each of its lists, then the same for each report inside it.
    public static String document(JsonNode report) {
        return document(report, "");
    }

    private static String document(JsonNode report, String prefix) {
        var html = new StringBuilder();
        for (String name : plainFields(Stream.of(report)).toList()) {
            html.append(paragraph(title(prefix + name) + ": " + text(report.path(name))));
        }
        report.forEachEntry((name, value) -> {
            if (value.isArray() && !isPlain(value)) {
                html.append(list(prefix + name, value.valueStream().toList()))
                        .append(list(prefix + "findings", findings(value)));
            } else if (value.has("schema_version")) {
                html.append(document(value, name + ", "));
            }
        });
        return html.toString();
    }

    /// What the analyses of a diagnosis found, each with its scenario.
    private static List<JsonNode> findings(JsonNode analyses) {
        return analyses.valueStream()
                .<JsonNode>flatMap(analysis -> analysis.path("findings")
                        .valueStream()
                        .map(finding ->
                                ((ObjectNode) finding.deepCopy()).put("scenario", text(analysis.path("scenario")))))
                .toList();
    }

    private static String list(String heading, List<JsonNode> records) {
        Table.Builder<JsonNode> table =
                Table.of(records.stream().limit(MOST_ROWS).toList());
        plainFields(records.stream())
                .sorted(Comparator.comparingInt(
                        name -> LEADING.contains(name) ? LEADING.indexOf(name) : LEADING.size()))
                .limit(MOST_COLUMNS)
                .forEach(name -> table.text(title(name), record -> text(record.path(name))));
        return section(title(heading), table.build()) + omitted(records.size(), MOST_ROWS, "rows");
    }

    /// Those that say something to a reader, which digests and schema names do not.
    private static Stream<String> plainFields(Stream<JsonNode> records) {
        return records.flatMap(JsonNode::propertyStream)
                .filter(field ->
                        isPlain(field.getValue()) && !text(field.getValue()).matches("|\\p{XDigit}{32,}"))
                .map(field -> field.getKey())
                .filter(name -> !name.equals("schema_version"))
                .distinct();
    }

    private static boolean isPlain(JsonNode value) {
        return value.isValueNode() || (value.isArray() && value.valueStream().allMatch(JsonNode::isValueNode));
    }

    private static String text(JsonNode value) {
        return value.isArray()
                ? value.valueStream().map(NotebookHtml::text).collect(Collectors.joining(", "))
                : value.asString("");
    }

    private static String title(String field) {
        return field.isEmpty()
                ? ""
                : field.substring(0, 1).toUpperCase(Locale.ROOT)
                        + field.substring(1).replace('_', ' ');
    }

    private static List<Line> lines(List<VersionComparison> runs) {
        return runs.stream()
                .flatMap(run -> FeatureCurves.of(run).stream())
                .flatMap(feature -> feature.slots().stream().map(slot -> new Line(feature, slot)))
                .toList();
    }

    private static String section(String heading, Table table) {
        return table.rows().isEmpty() ? "" : "<h4>" + Markup.text(heading) + "</h4>" + table.toHtml();
    }

    private static String figure(String caption, String svg) {
        return "<figure><figcaption>" + Markup.text(caption) + "</figcaption>" + svg + "</figure>";
    }

    private static String omitted(int count, int most, String what) {
        return count > most ? paragraph("These are the first " + most + " of " + count + " " + what + ".") : "";
    }

    private static String paragraph(String text) {
        return "<p>" + Markup.text(text) + "</p>";
    }
}

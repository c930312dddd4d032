package perfchecker.core.query;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import perfchecker.core.UserError;
import perfchecker.core.bundle.Bundle;
import perfchecker.core.bundle.Series;
import perfchecker.core.compare.Change;
import perfchecker.core.compare.Limits;
import perfchecker.core.compare.Measured;
import perfchecker.core.compare.VersionComparison;
import perfchecker.core.json.Json;
import perfchecker.core.report.Markdown;
import perfchecker.core.report.RunReport;
import perfchecker.core.report.Table;
import tools.jackson.databind.JsonNode;

/// Fills documentation blocks from a bundle.
public final class BlockMarkdown {
    private static final Map<String, List<String>> COLUMNS = Map.of(
            "comparison",
                    List.of(
                            "feature",
                            "metric",
                            "baseline_version",
                            "candidate_version",
                            "baseline_value",
                            "candidate_value",
                            "unit",
                            "relative_delta",
                            "status"),
            "observations", List.of("case_id", "target_id", "metric", "sample_index", "value", "unit"),
            "diagnostics", List.of("case_id", "target_id", "severity", "rule_id", "message"),
            "plots", List.of("feature", "metric", "version", "median", "unit", "samples"));

    private final Bundle bundle;
    private final VersionComparison versions;

    public BlockMarkdown(Bundle bundle) {
        this.bundle = bundle;
        this.versions = new VersionComparison(Measured.of(bundle), Limits.NONE);
    }

    public String write(List<DocumentBlock> blocks) {
        return blocks.stream().map(this::block).collect(Collectors.joining("\n"));
    }

    private String block(DocumentBlock block) {
        var text = new StringBuilder("## " + Markdown.text(block.title()) + "\n");
        for (String view : block.views()) {
            if (view.equals("summary")) {
                var report = new RunReport(versions);
                text.append("\n" + Markdown.text(report.title() + " · " + report.summary()) + "\n");
            } else if (block.query().resources().contains(view) || !Query.RESOURCES.contains(view)) {
                text.append("\n### " + Markdown.text(view) + "\n\n"
                        + table(view, block.query().apply(records(view), bundle.manifest())));
            }
        }
        if (block.interactiveUrl().matches("https?://[^\\s<>]+")) {
            text.append("\n[Interactive view](<" + block.interactiveUrl() + ">)\n");
        }
        return text.toString();
    }

    private String table(String view, List<JsonNode> records) {
        if (records.isEmpty()) {
            return "No record matches.\n";
        }
        Table.Builder<JsonNode> table = Table.of(records);
        for (String field : COLUMNS.getOrDefault(
                view,
                records.stream()
                        .flatMap(record -> record.propertyNames().stream())
                        .distinct()
                        .toList())) {
            table.text(field, record -> Condition.shown(record.path(field)));
        }
        return table.build().toMarkdown();
    }

    /// A plot's records are the points of its curves.
    private Stream<JsonNode> records(String view) {
        return switch (view) {
            case "comparison" -> versions.changes().stream().map(Change::toJson);
            case "observations" -> bundle.observations().stream().flatMap(Series::records);
            case "diagnostics" -> bundle.diagnostics().stream();
            case "artifacts" -> bundle.artifacts().valueStream();
            case "plots" -> versions.seriesJson().path("series").valueStream().flatMap(BlockMarkdown::points);
            default ->
                throw new UserError("A documentation block has the view \"" + view + "\", which is not one of "
                        + String.join(", ", DocumentBlock.VIEWS) + ".");
        };
    }

    private static Stream<JsonNode> points(JsonNode series) {
        return series.path("points")
                .valueStream()
                .map(point -> Json.object().setAll(series.asObject()).setAll(point.asObject()));
    }
}

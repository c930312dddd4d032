package perfchecker.core.sheet;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import perfchecker.core.cases.CaseId;
import perfchecker.core.compare.Quantity;
import perfchecker.core.json.Json;
import perfchecker.core.measure.Metric;
import perfchecker.core.report.Table;
import perfchecker.core.report.Units;
import tools.jackson.databind.JsonNode;

/// Lays out the two documents of a campaign.
final class CampaignSheets {
    /// An item of a list that belongs to a comparison.
    private record Item(String candidate, JsonNode node) {}

    private CampaignSheets() {}

    static Sheet campaign(JsonNode campaign) {
        Table runs = Cells.rows(campaign.path("runs"))
                .text("Runtime", run -> Json.text(run, "runtime_id"))
                .text("Julia", run -> Cells.text(run.at("/probe/version")))
                .text(
                        "Status",
                        run -> Cells.words(run.path("status"))
                                + (run.path("reused").booleanValue(false) ? ", reused" : ""))
                .text("Cause", run -> Json.text(run, "failure_summary"))
                .build();
        return new Sheet(
                "Julia campaign, "
                        + campaign.path("runs")
                                .valueStream()
                                .map(run -> Cells.text(run.at("/probe/version")))
                                .collect(Collectors.joining(", ")),
                campaign.path("passed").booleanValue(false) ? "PASS" : "FAIL",
                campaign.path("warnings").valueStream().map(Cells::text).toList(),
                List.of(
                        verdicts(campaign),
                        lines(campaign),
                        statuses(campaign),
                        new Sheet.Section("Runtimes", runs, "None ran.")));
    }

    static Sheet investigation(JsonNode investigation) {
        return new Sheet(
                "Lines that gained under another Julia",
                "profiled",
                List.of(),
                List.of(lines(investigation), statuses(investigation)));
    }

    private static Sheet.Section statuses(JsonNode document) {
        Table table = Cells.rows(document.path("comparisons"))
                .text("Candidate", one -> Json.text(one, "candidate_runtime_id"))
                .text("Status", one -> Cells.words(one.path("status")))
                .text("Reason", one -> Json.text(one, "reason"))
                .build();
        return new Sheet.Section("Comparisons", table, "There was no candidate.");
    }

    private static Sheet.Section verdicts(JsonNode campaign) {
        Table table = Table.of(items(campaign, "/paired/cases"))
                .text("Runtime", Item::candidate)
                .text(
                        "Case",
                        row -> new CaseId(Json.text(row.node, "id"), Json.text(row.node, "implementation")).label())
                .text("Metric", row -> new Quantity(Json.text(row.node, "metric"), "").title())
                .number("Baseline", row -> Cells.quantity(row.node.path("baseline_value"), unit(row.node)))
                .number("Candidate", row -> Cells.quantity(row.node.path("candidate_value"), unit(row.node)))
                .number("Change", row -> Cells.number(row.node.path("ratio"), Units::change))
                .text("Verdict", row -> Json.text(row.node, "verdict"))
                .build();
        return new Sheet.Section(
                "Paired verdicts", table, "No case was measured in pairs. Comparisons and Runtimes say why.");
    }

    private static String unit(JsonNode row) {
        return Arrays.stream(Metric.values())
                .filter(metric -> metric.key().equals(Json.text(row, "metric")))
                .map(metric -> Quantity.of(metric).unit())
                .findFirst()
                .orElse("1");
    }

    private static Sheet.Section lines(JsonNode document) {
        Table table = Table.of(items(document, "/frames"))
                .text("Runtime", Item::candidate)
                .text("Case", gain -> Json.text(gain.node, "case"))
                .text(
                        "Line",
                        gain -> Json.text(gain.node, "source_file") + ":" + Cells.text(gain.node.path("source_line")))
                .number("Gained", gain -> Cells.quantity(gain.node.path("delta"), Json.text(gain.node, "unit")))
                .number("Share", gain -> Cells.number(gain.node.path("share"), Units::share))
                .number("Inside Julia", gain -> Cells.number(gain.node.path("share_in_julia"), Units::share))
                .build();
        return new Sheet.Section("Lines that gained", table, "No line grew in a case that got worse.");
    }

    private static List<Item> items(JsonNode document, String pointer) {
        return document.path("comparisons")
                .valueStream()
                .flatMap(comparison -> comparison
                        .at(pointer)
                        .valueStream()
                        .map(node -> new Item(Json.text(comparison, "candidate_runtime_id"), node)))
                .toList();
    }
}

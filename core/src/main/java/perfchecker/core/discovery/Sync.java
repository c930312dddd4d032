package perfchecker.core.discovery;

import java.util.List;
import java.util.stream.Stream;
import perfchecker.core.UserError;
import perfchecker.core.cases.CaseId;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.report.Report;
import perfchecker.core.report.Table;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// The report of `sync`: where CI could run each scenario. It edits nothing.
public record Sync(Discovery discovery) implements Report {
    private static final int MOST_ROWS = 10_000;

    public Sync {
        long rows = discovery.jobs().stream()
                        .mapToLong(job -> job.configurations().size())
                        .sum()
                * discovery.declared().stream()
                        .mapToLong(one -> one.collectors().size())
                        .sum();
        if (rows > MOST_ROWS) {
            throw new UserError("The CI matrices and scenarios make %d combinations, and the limit is %d."
                    .formatted(rows, MOST_ROWS));
        }
    }

    private List<JsonNode> coverage() {
        return discovery.jobs().stream()
                .flatMap(job -> job.configurations().stream()
                        .flatMap(configuration ->
                                discovery.declared().stream().flatMap(one -> rows(job, configuration, one))))
                .toList();
    }

    private static Stream<JsonNode> rows(CiJob job, JsonNode configuration, Declared one) {
        return one.collectors().stream()
                .map(collector -> Json.object()
                        .put("scenario", one.scenario().id().id())
                        .put("implementation", one.scenario().id().implementation())
                        .put("collector", collector.key())
                        .put("workflow", job.file())
                        .put("job", job.job())
                        .put("qualification", "not_tested")
                        .set("runner", job.runner())
                        .set("configuration", configuration));
    }

    @Override
    public String name() {
        return "sync";
    }

    @Override
    public JsonNode toJson() {
        JsonNode found = discovery.toJson();
        ObjectNode report = Json.object()
                .put("schema_version", "perfchecker-scenario-sync/1")
                .put("adoption_required", true)
                .put("authority", "proposal_only")
                .set("coverage", Json.array().addAll(coverage()))
                .set("proposals", found.path("candidates"))
                .set("discovery", found);
        List.of("declared", "changes", "warnings", "fingerprints")
                .forEach(field -> report.set(field, found.path(field)));
        return report;
    }

    @Override
    public String toMarkdown() {
        Table table = Table.of(coverage())
                .text("Job", row -> Json.text(row, "job"))
                .text("Configuration", row -> CanonicalJson.write(row.path("configuration")))
                .text(
                        "Scenario",
                        row -> new CaseId(Json.text(row, "scenario"), Json.text(row, "implementation")).label())
                .text("Collector", row -> Json.text(row, "collector"))
                .build();
        return "# Where CI could run the scenarios\n\nNone of these has been tested.\n\n" + table.toMarkdown();
    }
}

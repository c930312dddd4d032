package perfchecker.core.report;

import java.time.Duration;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import perfchecker.core.bundle.CollectorDefinitions;
import perfchecker.core.bundle.Provenance;
import perfchecker.core.json.Json;
import perfchecker.core.measure.Metric;
import perfchecker.core.suite.Plan;
import perfchecker.core.suite.ResourceEnvelope;
import perfchecker.core.suite.RunResult;
import perfchecker.core.suite.SuiteResult;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// A suite's result as `suite-result.json`, `suite-report.md` and `suite-junit.xml`.
public record SuiteReport(SuiteResult result) {
    public JsonNode toJson() {
        Plan plan = result.plan();
        return Json.object()
                .put("schema_version", "perfchecker-suite-result/1")
                .put("suite", plan.suite())
                .put("description", plan.description())
                .put("profile", plan.profile().key())
                .put("started_at", Provenance.timestamp(result.startedAt()))
                .put("finished_at", Provenance.timestamp(result.finishedAt()))
                .put("passed", result.passed())
                .put("verdict", result.verdict())
                .set("runs", Json.array(result.runs(), SuiteReport::run));
    }

    private static JsonNode run(RunResult run) {
        return run.run()
                .identity()
                .put("comparison_key", run.run().comparisonKey())
                .put("status", run.status().key())
                .put("elapsed_seconds", seconds(run))
                .put("message", run.message())
                .set("summary", summary(run))
                .set("resource_envelopes", Json.array(run.resources().stream().toList(), ResourceEnvelope::toJson))
                .set("qualification", run.qualificationJson());
    }

    private static JsonNode summary(RunResult run) {
        RunResult.Evidence evidence = run.evidence();
        if (evidence == null || (evidence.samples().count() == 0 && evidence.traffic() == null)) {
            return Json.object();
        }
        ObjectNode summary = Json.object()
                .put("package", run.run().packageName())
                .put("version", run.run().isRelease() ? run.run().label() : "dev")
                .put("rows", evidence.samples().count());
        if (evidence.traffic() != null) {
            Stream.of("time", "memory", "allocs")
                    .forEach(name -> summary.putNull("min_" + name).putNull("max_" + name));
            return summary.put("rows", evidence.traffic().calls().size());
        }
        Map<String, String> names =
                Map.of(Metric.TIME.key(), "time", Metric.BYTES.key(), "memory", Metric.ALLOCATIONS.key(), "allocs");
        for (var column : CollectorDefinitions.columns(
                evidence.collector(), evidence.options().isFresh(), evidence.samples())) {
            String name = names.get(Json.text(column.definition(), "metric"));
            if (name != null) {
                DoubleSummaryStatistics values = Arrays.stream(column.values()).summaryStatistics();
                summary.put("min_" + name, values.getMin()).put("max_" + name, values.getMax());
            }
        }
        return summary;
    }

    public String toMarkdown() {
        Table table = Table.of(result.runs())
                .text("Package", run -> run.run().packageName())
                .text("Feature", run -> run.run().feature())
                .text("Version", run -> run.run().label())
                .text("Comparable as", run -> run.run().comparisonKey())
                .text(
                        "Status",
                        run -> run.status().key()
                                + run.message()
                                        .lines()
                                        .findFirst()
                                        .map(line -> " — " + line)
                                        .orElse(""))
                .number("Seconds", run -> String.format(Locale.ROOT, "%.3f", seconds(run)))
                .build();
        return "# PerfChecker suite: %s\n\nProfile: %s\n\n%s\n\n%s"
                .formatted(
                        Markdown.code(result.plan().suite()),
                        Markdown.code(result.plan().profile().key()),
                        Markdown.verdict(result.verdict()),
                        table.toMarkdown());
    }

    public String toJUnit() {
        List<JUnitSuite.TestCase> cases =
                result.runs().stream().map(SuiteReport::testCase).toList();
        return JUnitSuite.PROLOGUE
                + new JUnitSuite(
                                result.plan().suite(), Duration.between(result.startedAt(), result.finishedAt()), cases)
                        .toXml();
    }

    private static JUnitSuite.TestCase testCase(RunResult run) {
        JUnitSuite.Result outcome = switch (run.status()) {
            case PASS -> JUnitSuite.Result.PASSED;
            case UNAVAILABLE -> JUnitSuite.Result.SKIPPED;
            case BLOCKED, INVALID, ERROR -> JUnitSuite.Result.FAILURE;
        };
        String summary = run.status().isFailure() ? run.status().key() : run.message();
        return new JUnitSuite.TestCase(
                run.run().packageName(), run.run().title(), run.elapsed(), outcome, summary, run.message());
    }

    private static double seconds(RunResult run) {
        return run.elapsed().toNanos() / 1e9;
    }
}

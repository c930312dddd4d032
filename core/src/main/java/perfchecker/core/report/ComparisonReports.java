package perfchecker.core.report;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import perfchecker.core.compare.BundleComparison;
import perfchecker.core.compare.Change;
import perfchecker.core.compare.Changes;
import perfchecker.core.compare.RunAvailability;
import perfchecker.core.compare.ScenarioComparison;
import perfchecker.core.compare.VersionComparison;
import perfchecker.core.json.Json;
import perfchecker.core.json.JuliaFloat;

/// The Markdown files that go with comparisons.
public final class ComparisonReports {
    private ComparisonReports() {}

    /// The first columns are those of PerfChecker.jl; the last two say what each row is about.
    public static String of(BundleComparison comparison) {
        Table table = Table.of(comparison.changes())
                .text("Metric", Change::metric)
                .text(
                        "Statistic",
                        change -> field(change, values -> values.statistic().key()))
                .number(
                        "Baseline",
                        change -> field(
                                change,
                                values -> JuliaFloat.format(values.baseline().value())))
                .number(
                        "Candidate",
                        change -> field(
                                change,
                                values -> JuliaFloat.format(values.candidate().value())))
                .number("Delta", ComparisonReports::delta)
                .text("Status", change -> Json.key(change.status()))
                .text("Case", Change::subject)
                .text("Target", Changes::targets)
                .build();
        String warnings = comparison.warnings().stream()
                .map(warning -> Markdown.bullet("", warning))
                .collect(Collectors.joining());
        return "# PerfChecker comparison\n\nEnvironment: %s\n\n%s\n\n%s%s"
                .formatted(
                        Markdown.code(comparison.environmentStatus()),
                        Markdown.verdict(comparison.verdict()),
                        table.toMarkdown(),
                        warnings.isEmpty() ? "" : "\n" + warnings);
    }

    public static String of(VersionComparison comparison) {
        Table table = Table.of(comparison.changes())
                .text("Package", change -> Json.text(change.fields(), "package"))
                .text("Feature", change -> Json.text(change.fields(), "feature"))
                .text("Metric", Change::metric)
                .text("Statistic", change -> Json.text(change.fields(), "sample_statistic"))
                .text("Baseline", Change::baseline)
                .text("Candidate", Change::candidate)
                .number("Delta", ComparisonReports::delta)
                .text("Status", change -> Json.key(change.status()))
                .build();
        Table absent = absentTargets(comparison);
        return "# PerfChecker version comparison\n\n%s\n\nSeries: %d\n\nComparisons: %d\n\n%s%s"
                .formatted(
                        Markdown.verdict(comparison.verdict()),
                        comparison.series().size(),
                        comparison.changes().size(),
                        table.toMarkdown(),
                        absent.rows().isEmpty()
                                ? ""
                                : "\n## Unavailable, failed, or missing targets\n\n" + absent.toMarkdown());
    }

    public static String of(ScenarioComparison comparison) {
        return "# PerfChecker scenario comparison\n\n"
                + Table.of(comparison.configurations())
                        .text("Scenario", entry -> entry.key().scenario())
                        .text("Implementation", entry -> entry.key().implementation())
                        .text("Collector", entry -> entry.key().collector())
                        .text("Status", ScenarioComparison.Configuration::status)
                        .build()
                        .toMarkdown();
    }

    public static Table absentTargets(VersionComparison comparison) {
        return Table.of(comparison.availability().stream()
                        .filter(run -> !run.isObserved())
                        .toList())
                .text("Package", run -> run.run().packageName())
                .text("Feature", run -> run.run().feature())
                .text("Version", run -> run.run().label())
                .text("Status", RunAvailability::status)
                .text("Reason", RunAvailability::reason)
                .build();
    }

    private static String field(Change change, Function<Change.Values, String> text) {
        return Optional.ofNullable(change.values()).map(text).orElse(Table.ABSENT);
    }

    private static String delta(Change change) {
        return Optional.ofNullable(change.values())
                .map(Change.Values::relativeDelta)
                .map(delta -> JuliaFloat.format(BigDecimal.valueOf(100 * delta)
                                .setScale(2, RoundingMode.HALF_EVEN)
                                .doubleValue())
                        + "%")
                .orElse(Table.ABSENT);
    }
}

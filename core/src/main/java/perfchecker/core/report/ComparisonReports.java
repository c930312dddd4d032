package perfchecker.core.report;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.cases.CaseId;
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

    /// The medians of two runs side by side. A scenario that only one has stays visible.
    public static Table changes(ScenarioComparison comparison) {
        record Line(ScenarioComparison.Key key, @Nullable Change change) {
            String cell(Function<Change, String> text) {
                return change == null ? Table.ABSENT : text.apply(change);
            }
        }
        List<Line> lines = comparison.configurations().stream()
                .flatMap(one -> one.comparison() == null
                        ? Stream.of(new Line(one.key(), null))
                        : one.comparison().changes().stream().map(change -> new Line(one.key(), change)))
                .toList();
        return Table.of(lines)
                .text("Scenario", line -> new CaseId(line.key.scenario(), line.key.implementation()).label())
                .text("Metric", line -> line.change == null ? "Measured in one run only" : line.change.metric())
                .number(
                        "Older",
                        line -> line.cell(change -> field(
                                change,
                                values -> change.quantity()
                                        .format(values.baseline().value()))))
                .number(
                        "Newer",
                        line -> line.cell(change -> field(
                                change,
                                values -> change.quantity()
                                        .format(values.candidate().value()))))
                .number("Change, noise included", line -> line.cell(ComparisonReports::delta))
                .build();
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

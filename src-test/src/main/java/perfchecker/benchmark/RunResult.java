package perfchecker.benchmark;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.measure.Metric;
import perfchecker.core.report.Units;
import tools.jackson.databind.JsonNode;

/// What one run gave: a line of the results file.
///
/// @param build names the product's sources
/// @param rows the time rows only
/// @param problem why the run is not complete; empty if it is
record RunResult(
        PlannedRun run,
        String build,
        String machine,
        double seconds,
        List<String> planted,
        List<TimeRow> rows,
        String problem) {
    record TimeRow(String id, String verdict, @Nullable Double ratio, int pairs) {
        /// The time rows of a judgement as `judge --json` prints it.
        static List<TimeRow> of(JsonNode judgement) {
            return judgement
                    .path("cases")
                    .valueStream()
                    .filter(row -> row.path("metric").stringValue("").equals(Metric.TIME.key()))
                    .map(row -> new TimeRow(
                            row.path("id").stringValue(),
                            row.path("verdict").stringValue(),
                            row.path("ratio").isNumber() ? row.path("ratio").doubleValue() : null,
                            row.path("pairs").intValue(0)))
                    .toList();
        }

        boolean is(String expected) {
            return verdict.equals(expected);
        }

        boolean wasMeasured() {
            return Set.of("slower", "faster", "same", "undecided").contains(verdict);
        }
    }

    boolean completed() {
        return problem.isEmpty();
    }

    Stream<TimeRow> plantedRows() {
        return rows.stream().filter(row -> planted.contains(row.id()));
    }

    /// The rows that are called changed although their code is not.
    List<TimeRow> falseAlarms() {
        return rows.stream()
                .filter(row -> !planted.contains(row.id()) && (row.is("slower") || row.is("faster")))
                .toList();
    }

    /// The run in one line, with each row that is not as it should be.
    String headline() {
        String surprises = rows.stream()
                .filter(row -> !row.is(planted.contains(row.id()) ? "slower" : "same"))
                .map(row -> "; " + (planted.contains(row.id()) ? "planted " : "") + row.id() + " " + row.verdict()
                        + (row.ratio() == null ? "" : " " + Units.change(row.ratio())))
                .collect(Collectors.joining());
        return (String.format(Locale.ROOT, "%s: %.1f s%s ", run.label(), seconds, surprises) + problem).strip();
    }
}

package perfchecker.benchmark;

import static perfchecker.benchmark.Experiment.DOUBLED;
import static perfchecker.benchmark.Experiment.EQUAL;
import static perfchecker.benchmark.Experiment.EQUAL_LOADED;
import static perfchecker.benchmark.Experiment.ONE_SLOWDOWN;
import static perfchecker.benchmark.Experiment.PKGBENCHMARK;
import static perfchecker.benchmark.Experiment.PLANTED;
import static perfchecker.benchmark.Experiment.PLANTED_LOADED;
import static perfchecker.benchmark.Experiment.SUITE;
import static perfchecker.benchmark.Experiment.UNCALLED;
import static perfchecker.benchmark.Finding.FULL_COUNT;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import perfchecker.benchmark.RunResult.TimeRow;
import perfchecker.core.report.Units;

/// The error rates, counted on time rows.
final class AccuracyFindings {
    private static final int DOUBLED_PLANTS = 20;

    private AccuracyFindings() {}

    static List<Finding> of(Results results) {
        Results idlePlants = results.of(PLANTED, ONE_SLOWDOWN);
        Results allPlants = results.of(PLANTED, ONE_SLOWDOWN, PLANTED_LOADED);
        return List.of(
                falseAlarms("Runs with a false alarm on equal source", results.of(EQUAL, EQUAL_LOADED)),
                Finding.remark("Of those, beside a busy process", alarmCount(results.of(EQUAL_LOADED))),
                falseAlarms("Runs with a false alarm after an edit to an uncalled function", results.of(UNCALLED)),
                Finding.remark("Runs with a false alarm beside a plant", alarmCount(allPlants)),
                Finding.remark("Runs with a false alarm through `benchmarks.jl`", alarmCount(results.of(SUITE))),
                Finding.remark("Runs of PkgBenchmark with a false alarm", alarmCount(results.of(PKGBENCHMARK))),
                found("10% slowdowns found, idle", idlePlants, 95, FULL_COUNT),
                found("10% slowdowns found, loaded", results.of(PLANTED_LOADED), 80, FULL_COUNT),
                share("10% slowdowns called `same`", plantedRows(allPlants).toList(), "same", 1),
                found("2× slowdowns found", results.of(DOUBLED), 100, DOUBLED_PLANTS),
                share(
                        "Rows left `undecided`, idle",
                        results.of(EQUAL, UNCALLED, PLANTED, ONE_SLOWDOWN, DOUBLED, SUITE).all().stream()
                                .flatMap(result -> result.rows().stream())
                                .toList(),
                        "undecided",
                        10));
    }

    private static Finding falseAlarms(String measure, Results results) {
        Finding.Standing standing =
                Finding.atMost(1, alarms(results), results.completed().size(), FULL_COUNT);
        return new Finding(measure, "at most 1 in 100", alarmCount(results), standing);
    }

    private static long alarms(Results results) {
        return results.completed().stream()
                .filter(result -> !result.falseAlarms().isEmpty())
                .count();
    }

    private static String alarmCount(Results results) {
        return alarms(results) + " of " + results.completed().size();
    }

    /// A plant in a run that broke off counts as not found.
    private static Finding found(String measure, Results results, int percent, int needed) {
        long plants = results.all().stream()
                .mapToLong(result -> result.planted().size())
                .sum();
        long found = plantedRows(results).filter(row -> row.is("slower")).count();
        String reading = Results.median(plantedRows(results)
                        .map(TimeRow::ratio)
                        .filter(Objects::nonNull)
                        .mapToDouble(Double::doubleValue))
                .stream()
                .mapToObj(ratio -> "; median reading " + Units.change(ratio))
                .findFirst()
                .orElse("");
        return new Finding(
                measure,
                percent == 100 ? "all" : "at least " + percent + " in 100",
                found + " of " + plants + reading,
                Finding.atMost(100 - percent, plants - found, plants, needed));
    }

    private static Finding share(String measure, List<TimeRow> rows, String verdict, int percent) {
        long count = rows.stream().filter(row -> row.is(verdict)).count();
        return new Finding(
                measure,
                "at most " + percent + " in 100",
                count + " of " + rows.size(),
                Finding.atMost(percent, count, rows.size(), FULL_COUNT));
    }

    private static Stream<TimeRow> plantedRows(Results results) {
        return results.all().stream().flatMap(RunResult::plantedRows);
    }
}

package perfchecker.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.benchmark.RunResult.TimeRow;

class SummaryTest {
    private static final String EQUAL_SOURCE = "| Runs with a false alarm on equal source | at most 1 in 100 | ";

    @Test
    void aRateIsMetOnlyOnEnoughRunsButCanBeMissedSooner() {
        var runs = new ArrayList<>(Collections.nCopies(98, result(Experiment.EQUAL, 10, "same")));
        runs.add(result(Experiment.EQUAL_LOADED, 10, "faster"));
        assertThat(Summary.of(runs)).contains(EQUAL_SOURCE + "1 of 99 | too few runs |");

        runs.add(result(Experiment.EQUAL, 10, "undecided"));
        assertThat(Summary.of(runs)).contains(EQUAL_SOURCE + "1 of 100 | met |");

        assertThat(Summary.of(Collections.nCopies(2, result(Experiment.EQUAL, 10, "slower"))))
                .contains(EQUAL_SOURCE + "2 of 2 | missed |");
    }

    @Test
    void aRunThatBrokeOffIsListedAndItsPlantIsNotFound() {
        var broken = new RunResult(
                new PlannedRun(Experiment.DOUBLED, "A", 1), "other", "m", 1, List.of("sum"), List.of(), "It crashed.");

        assertThat(Summary.of(List.of(result(Experiment.DOUBLED, 10, "slower"), broken)))
                .contains(
                        "| all | 1 of 2; median reading +10.0% | missed |", "doubled A #2: It crashed.", "mixed with");
    }

    @Test
    void wallTimesAreComparedByTheirMedians() {
        List<RunResult> runs = List.of(
                result(Experiment.EQUAL, 9, "same"),
                result(Experiment.EQUAL, 10, "same"),
                result(Experiment.EQUAL, 90, "same"),
                result(Experiment.SUITE, 30, "same"),
                result(Experiment.PKGBENCHMARK, 50, "same"));

        assertThat(Summary.of(runs))
                .contains("0.20×: 10.0 s (n = 3) against 50.0 s (n = 1) | met |")
                .contains("0.60×: 30.0 s (n = 1) against 50.0 s (n = 1) | missed |");
    }

    @Test
    void resultsSurviveTheirFile(@TempDir Path folder) {
        var file = new ResultsFile(folder.resolve("results.jsonl"));
        List<RunResult> runs =
                List.of(result(Experiment.EQUAL_LOADED, 9, "same"), result(Experiment.DOUBLED, 8, "slower"));

        runs.forEach(file::append);

        assertThat(file.read()).isEqualTo(runs);
    }

    private static RunResult result(Experiment experiment, double seconds, String verdict) {
        List<String> planted = experiment.plants() > 0 ? List.of("sum") : List.of();
        List<TimeRow> rows = List.of(new TimeRow("sum", verdict, 1.1, 6));
        return new RunResult(new PlannedRun(experiment, "A", 0), "build", "m", seconds, planted, rows, "");
    }
}

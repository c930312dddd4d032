package perfchecker.core.paired;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import perfchecker.core.judge.Estimate;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.Verdict;
import perfchecker.core.paired.SimulatedPairs.Noise;

/// Seeded simulations of whole runs.
class ErrorRateTest {
    private static final int RUNS = 300;

    private static List<List<Row>> runs(Noise noise, double... ratios) {
        return IntStream.range(0, RUNS)
                .parallel()
                .mapToObj(seed -> new SimulatedPairs(noise, seed, ratios).judge(null))
                .toList();
    }

    private static long count(List<List<Row>> runs, Verdict... verdicts) {
        return runs.stream()
                .filter(rows -> rows.stream().anyMatch(row -> List.of(verdicts).contains(row.verdict())))
                .count();
    }

    @ParameterizedTest
    @EnumSource
    void equalCodeRaisesAnAlarmInAtMostOneRunOfAHundred(Noise noise) {
        assertThat(count(runs(noise, 1, 1, 1, 1, 1), Verdict.SLOWER, Verdict.FASTER))
                .isLessThanOrEqualTo(RUNS / 100);
    }

    @ParameterizedTest
    @EnumSource
    void theErrorRateHoldsEvenWhenEveryCaseSitsOnTheTolerance(Noise noise) {
        assertThat(count(runs(noise, 1.05, 1.05, 1.05), Verdict.SLOWER)).isLessThanOrEqualTo(RUNS / 100);
    }

    @ParameterizedTest
    @EnumSource(names = "WILD", mode = EnumSource.Mode.EXCLUDE)
    void findsTenPercent(Noise noise) {
        List<List<Row>> runs = runs(noise, 1.10);

        assertThat(count(runs, Verdict.SLOWER)).isGreaterThanOrEqualTo(RUNS * 95 / 100);
        assertThat(count(runs, Verdict.SAME)).isLessThanOrEqualTo(RUNS / 100);
    }

    @ParameterizedTest
    @EnumSource(names = "WILD", mode = EnumSource.Mode.EXCLUDE)
    void clearsNearlyAllEqualCode(Noise noise) {
        assertThat(count(runs(noise, 1), Verdict.SAME)).isGreaterThanOrEqualTo(RUNS * 95 / 100);
    }

    @ParameterizedTest
    @EnumSource
    void anIntervalNeverContradictsItsVerdict(Noise noise) {
        for (List<Row> rows : runs(noise, 0.9, 1, 1.07, 2)) {
            for (Row row : rows) {
                Estimate estimate = row.estimate();
                assertThat(estimate.ratio()).isBetween(estimate.low(), estimate.high());
                switch (row.verdict()) {
                    case SLOWER -> assertThat(estimate.low()).isGreaterThan(1.05);
                    case FASTER -> assertThat(estimate.high()).isLessThan(0.95);
                    case SAME ->
                        assertThat(List.of(estimate.low(), estimate.high()))
                                .allMatch(bound -> bound >= 0.95 && bound <= 1.05);
                    default -> assertThat(row.verdict()).isEqualTo(Verdict.UNDECIDED);
                }
            }
        }
    }

    @Test
    void aBiasOfOneLayoutIsNotConfirmed() {
        var pairs = new SimulatedPairs(Noise.NORMAL, 1, 1);
        pairs.screeningBias = 1.10;

        Row row = pairs.judge(null).getFirst();

        assertThat(pairs.stages).contains(Stage.CONFIRMATION);
        assertThat(row.verdict()).isEqualTo(Verdict.SAME);
        assertThat(row.estimate().ratio()).isCloseTo(1, within(0.03));
    }

    @Test
    void aSpentBudgetLeavesRowsUndecided() {
        List<Row> rows = new SimulatedPairs(Noise.NORMAL, 1, 1, 2).judge(Duration.ofSeconds(3));

        assertThat(rows).extracting(Row::verdict).containsOnly(Verdict.UNDECIDED);
        assertThat(rows.getLast().estimate().ratio()).isCloseTo(2, within(0.1));
    }
}

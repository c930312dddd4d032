package perfchecker.core.paired;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static perfchecker.core.paired.SimulatedPairs.batch;
import static perfchecker.core.paired.SimulatedPairs.matchup;
import static perfchecker.core.paired.SimulatedPairs.measured;

import java.time.InstantSource;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import perfchecker.core.Job;
import perfchecker.core.cases.Matchup;
import perfchecker.core.judge.Estimate;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.Side;
import perfchecker.core.judge.Verdict;
import perfchecker.core.measure.Correctness;
import perfchecker.core.measure.Failure;
import perfchecker.core.measure.Metric;
import perfchecker.core.measure.Status;

class TournamentTest {
    private static final PairOutcome EQUAL = measured(batch(100, 64), batch(100, 64));

    /// Judges two cases. The second is always equal; `first` is told whether its case is alone in the pair.
    private static List<Row> judge(Function<Boolean, PairOutcome> first) {
        PairSource source = (matchups, _, _) -> matchups.stream()
                .collect(Collectors.toMap(
                        Matchup::id, it -> it.equals(matchup(0)) ? first.apply(matchups.size() == 1) : EQUAL));
        var rules = new Tournament.Rules(EnumSet.allOf(Metric.class), Tolerance.of(0.05), null, Tournament.ERROR_RATE);
        var tournament = new Tournament(
                List.of(matchup(0), matchup(1)), source, rules, Job.unattended(), InstantSource.system());
        tournament.run();
        return tournament.rows();
    }

    @Test
    void allocationsThatRepeatAreComparedExactly() {
        Row bytes = judge(_ -> measured(batch(100, 0), batch(100, 16))).get(1);

        assertThat(bytes.verdict()).isEqualTo(Verdict.SLOWER);
        assertThat(bytes.estimate())
                .isEqualTo(new Estimate(
                        Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, 2, 0, 16, true));
    }

    @Test
    void allocationsThatVaryAreTestedLikeTimes() {
        var bytes = new AtomicInteger(1000);

        Row row = judge(_ -> measured(batch(100, bytes.incrementAndGet()), batch(100, 2000)))
                .get(1);

        assertThat(row.verdict()).isEqualTo(Verdict.SLOWER);
        assertThat(row.estimate().exact()).isFalse();
        assertThat(row.estimate().pairs()).isEqualTo(7);
    }

    @Test
    void aCaseThatFailsOnlyAmongOthersIsJudgedAlone() {
        var failure = new Failure(Status.INVALID, Correctness.FAILED, "wrong", true);

        Row row = judge(alone -> alone ? EQUAL : new PairOutcome.Failed(Side.CANDIDATE, failure, null))
                .getFirst();

        assertThat(row.verdict()).isEqualTo(Verdict.SAME);
        assertThat(row.notes()).singleElement().asString().contains("runs alone");
    }

    @Test
    void aTimeoutIsSlowerOnlyIfTheCandidateAloneHasIt() {
        Failure timeout = Failure.certain(Status.TIMEOUT, "hung");

        assertThat(judge(_ -> new PairOutcome.Failed(Side.CANDIDATE, timeout, Correctness.PASSED)))
                .extracting(Row::verdict)
                .containsExactly(Verdict.SLOWER, Verdict.SAME, Verdict.SAME, Verdict.SAME);
        assertThat(judge(_ -> new PairOutcome.Failed(Side.CANDIDATE, timeout, null))
                        .getFirst()
                        .verdict())
                .isEqualTo(Verdict.FAILED);
    }

    @Test
    void moreGarbageCostsTimeEvenWhenNoSampleMetACollection() {
        var rounds = new Rounds();
        rounds.add(
                new Batch(batch(100, 100).samples(), 0, 1000, 100),
                new Batch(batch(100, 1200).samples(), 0, 12_000, 1200));

        assertThat(Math.exp(rounds.reduce(Metric.TIME).logRatio())).isCloseTo((100 + 120) / (100 + 10.0), within(1e-9));
    }
}

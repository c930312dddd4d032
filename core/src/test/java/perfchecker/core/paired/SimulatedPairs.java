package perfchecker.core.paired;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import perfchecker.core.Job;
import perfchecker.core.cases.Case;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Expression;
import perfchecker.core.cases.Matchup;
import perfchecker.core.cases.Workload;
import perfchecker.core.judge.Row;
import perfchecker.core.measure.Correctness;
import perfchecker.core.measure.Metric;
import perfchecker.core.measure.Samples;

/// Pairs whose true ratios are known, with seeded noise and a clock that advances a second for each pair.
final class SimulatedPairs implements PairSource, InstantSource {
    /// The log of the factor by which one process is off.
    enum Noise {
        NORMAL,
        SKEWED,
        BIMODAL,
        /// So wide that single pairs say nothing.
        WILD;

        double draw(RandomGenerator random) {
            return switch (this) {
                case NORMAL -> random.nextGaussian() * 0.01;
                case SKEWED -> random.nextExponential() * 0.015 + (random.nextInt(25) == 0 ? 0.4 : 0);
                case BIMODAL -> random.nextGaussian() * 0.003 + (random.nextInt(10) == 0 ? 0.12 : 0);
                case WILD -> random.nextBoolean() ? random.nextExponential() * 0.3 : 0;
            };
        }
    }

    final List<Stage> stages = new ArrayList<>();
    private final double[] ratios;
    private final Noise noise;
    private final RandomGenerator random;

    /// What the shared layout of screening adds to every ratio.
    double screeningBias = 1;

    SimulatedPairs(Noise noise, long seed, double... ratios) {
        this.ratios = ratios;
        this.noise = noise;
        this.random = new SplittableRandom(seed);
    }

    static Matchup matchup(int index) {
        var workload = new Workload.Typed(new Expression("", "f()"));
        return Matchup.of(new Case.WarmOperation(CaseId.of(Integer.toString(index)), workload, Collector.TIMER));
    }

    static PairOutcome measured(Batch baseline, Batch candidate) {
        var rounds = new Rounds();
        rounds.add(baseline, candidate);
        return new PairOutcome.Measured(rounds, Correctness.PASSED, 1, "1", List.of());
    }

    static Batch batch(double nanos, double bytes) {
        return new Batch(
                new Samples(new double[] {nanos}, new double[] {0}, new double[] {bytes}, new double[] {0}), 0, 0, 0);
    }

    List<Row> judge(Duration budget) {
        var rules = new Tournament.Rules(Set.of(Metric.TIME), Tolerance.of(0.05), budget, Tournament.ERROR_RATE);
        List<Matchup> matchups = IntStream.range(0, ratios.length)
                .mapToObj(SimulatedPairs::matchup)
                .toList();
        var tournament = new Tournament(matchups, this, rules, Job.unattended(), this);
        tournament.run();
        return tournament.rows();
    }

    @Override
    public Map<CaseId, PairOutcome> measure(List<Matchup> matchups, Stage stage, BooleanSupplier outOfTime) {
        stages.add(stage);
        var outcomes = new HashMap<CaseId, PairOutcome>();
        for (Matchup matchup : matchups) {
            double ratio = ratios[Integer.parseInt(matchup.id().id())] * (stage == Stage.SCREENING ? screeningBias : 1);
            outcomes.put(matchup.id(), measured(batch(noisy(1000), 0), batch(noisy(1000 * ratio), 0)));
        }
        return outcomes;
    }

    private double noisy(double nanos) {
        return nanos * Math.exp(noise.draw(random));
    }

    @Override
    public Instant instant() {
        return Instant.ofEpochSecond(stages.size());
    }
}

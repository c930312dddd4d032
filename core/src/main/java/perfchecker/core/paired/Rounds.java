package perfchecker.core.paired;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import perfchecker.core.judge.Side;
import perfchecker.core.measure.Metric;
import perfchecker.core.measure.Samples;

/// The alternating batches of one case in one pair, and their reduction to one value a metric.
public final class Rounds {
    private static final int MIN_ROUNDS = 8;
    private static final double STANDARD_ERRORS_FROM_EDGE = 4;
    private static final double WANTED_STANDARD_ERROR = 0.01;

    private final List<Batch> baseline = new ArrayList<>();
    private final List<Batch> candidate = new ArrayList<>();

    public void add(Batch baselineBatch, Batch candidateBatch) {
        baseline.add(baselineBatch);
        candidate.add(candidateBatch);
    }

    public int count() {
        return baseline.size();
    }

    public Samples samples(Side side) {
        return Samples.concat(
                side.pick(baseline, candidate).stream().map(Batch::samples).toList());
    }

    /// Whether more rounds would hardly change which side of the tolerance this pair's time falls on.
    public boolean isPrecise(Tolerance tolerance) {
        if (count() < MIN_ROUNDS) {
            return false;
        }
        double[] logRatios = logRatios(Metric.TIME);
        double standardError = Robust.deviation(logRatios) / Math.sqrt(count());
        double margin = Math.max(tolerance.distanceToEdge(Robust.midmean(logRatios)), 2 * tolerance.softness());
        return standardError <= Math.min(WANTED_STANDARD_ERROR, margin / STANDARD_ERRORS_FROM_EDGE);
    }

    public PairValue reduce(Metric metric) {
        double baselineValue = Robust.midmean(values(baseline, metric));
        double candidateValue = Robust.midmean(values(candidate, metric));
        if (metric == Metric.TIME) {
            // Neighbouring batches met the same machine, so their ratios are steadier than either side.
            return new PairValue(baselineValue, candidateValue, Robust.midmean(logRatios(metric)), false);
        }
        boolean constant =
                allEqual(Side.BASELINE, metric, baselineValue) && allEqual(Side.CANDIDATE, metric, candidateValue);
        return new PairValue(
                baselineValue, candidateValue, PairValue.logRatioOf(baselineValue, candidateValue), constant);
    }

    private boolean allEqual(Side side, Metric metric, double expected) {
        return Arrays.stream(samples(side).of(metric)).allMatch(value -> value == expected);
    }

    private double[] logRatios(Metric metric) {
        double[] before = values(baseline, metric);
        double[] after = values(candidate, metric);
        return IntStream.range(0, count())
                .mapToDouble(round -> PairValue.logRatioOf(before[round], after[round]))
                .toArray();
    }

    private double[] values(List<Batch> batches, Metric metric) {
        if (metric != Metric.TIME) {
            return batches.stream().mapToDouble(batch -> batch.mean(metric)).toArray();
        }
        double price = collectionNanosPerByte();
        return batches.stream()
                .mapToDouble(batch -> batch.nanosWithCollection(price))
                .toArray();
    }

    /// One price for both sides, so that its noise cannot tell equal allocations apart.
    private double collectionNanosPerByte() {
        return Robust.median(Stream.concat(baseline.stream(), candidate.stream())
                .mapToDouble(batch -> (double) batch.collectionNanos() / Math.max(batch.garbageBytes(), 1))
                .toArray());
    }
}

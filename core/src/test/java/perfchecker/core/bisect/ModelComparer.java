package perfchecker.core.bisect;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import perfchecker.core.judge.Estimate;
import perfchecker.core.judge.Side;
import perfchecker.core.judge.Verdict;
import perfchecker.core.source.Commit;

/// Compares modelled costs, with noise, and counts what the search spends.
final class ModelComparer implements CommitComparer {
    static final double TOLERANCE = 0.05;
    /// A cost from which a commit times out.
    static final double TIMEOUT = 1e4;

    final Set<Commit> broken = new HashSet<>();
    /// Factors by which every quick look at a commit is off.
    final Map<Commit, Double> lookBias = new HashMap<>();

    final Set<Commit> built = new HashSet<>();
    final List<List<Commit>> confirms = new ArrayList<>();
    double lookNoise;
    double outlierRate;
    double confirmMargin = 0.01;
    int looks;

    private final ToDoubleFunction<Commit> cost;
    private final Random random;

    ModelComparer(ToDoubleFunction<Commit> cost, long seed) {
        this.cost = cost;
        random = new Random(seed);
    }

    @Override
    public Comparison compare(Commit before, Commit after, boolean confirm) {
        built.addAll(List.of(before, after));
        if (confirm) {
            confirms.add(List.of(before, after));
        } else {
            looks++;
        }
        for (Side side : Side.values()) {
            if (broken.contains(side.pick(before, after))) {
                return new Comparison.DoesNotRun(side, "syntax error");
            }
        }
        for (Side side : Side.values()) {
            if (cost.applyAsDouble(side.pick(before, after)) >= TIMEOUT) {
                return new Comparison.TimedOut(side);
            }
        }
        double baseline = cost.applyAsDouble(before);
        double candidate = cost.applyAsDouble(after);
        double ratio = (baseline == candidate ? 1 : candidate / baseline) * (confirm ? noise(0.2) : lookError(after));
        var estimate = new Estimate(
                ratio, ratio * (1 - confirmMargin), ratio * (1 + confirmMargin), 8, baseline, candidate, false);
        return new Comparison.Measured(confirm ? verdict(estimate) : Verdict.UNDECIDED, estimate);
    }

    private double lookError(Commit commit) {
        double outlier = random.nextDouble() < outlierRate ? Math.exp(random.nextDouble(-0.4, 0.4)) : 1;
        return noise(1) * outlier * lookBias.getOrDefault(commit, 1.0);
    }

    private double noise(double share) {
        return Math.exp(share * lookNoise * random.nextGaussian());
    }

    private static Verdict verdict(Estimate estimate) {
        if (estimate.low() > 1 + TOLERANCE) {
            return Verdict.SLOWER;
        }
        if (estimate.high() < 1 / (1 + TOLERANCE)) {
            return Verdict.FASTER;
        }
        boolean within = estimate.high() < 1 + TOLERANCE && estimate.low() > 1 / (1 + TOLERANCE);
        return within ? Verdict.SAME : Verdict.UNDECIDED;
    }
}

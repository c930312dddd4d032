package perfchecker.core.paired;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.judge.Estimate;
import perfchecker.core.judge.Verdict;

/// The evidence on one metric of one case, and what it shows so far.
final class MetricTrial {
    private static final int MAX_SCREENING_PAIRS = 20;
    private static final int MAX_CONFIRMATION_PAIRS = 60;
    private static final int PAIRS_TO_SUSPECT = 2;
    private static final int PAIRS_BEFORE_GIVING_UP = 16;

    /// With a lower mean score, a verdict is out of reach within the most pairs allowed.
    private static final double HOPEFUL_SCORE = 0.4;

    private final Tolerance tolerance;
    private final List<PairValue> screened = new ArrayList<>();
    private final List<PairValue> confirming = new ArrayList<>();
    private Verdict verdict = Verdict.UNDECIDED;
    private boolean exact;

    /// The change that confirmation tests, fixed before it has any data.
    private record Charge(Verdict change, Wager wager) {}

    private @Nullable Charge charge;

    MetricTrial(Tolerance tolerance) {
        this.tolerance = tolerance;
    }

    Verdict verdict() {
        return verdict;
    }

    void add(PairValue value, Stage stage) {
        if (verdict != Verdict.UNDECIDED) {
            return;
        }
        List<PairValue> values = stage == Stage.SCREENING ? screened : confirming;
        values.add(value);
        if (stage == Stage.SCREENING && repeatsExactly()) {
            exact = true;
            verdict = tolerance.classify(value.logRatio());
        } else if (scoresWithin(values).allMatch(Wager.BOUND::isWon)) {
            verdict = Verdict.SAME;
        } else if (charge != null && charge.wager.isWon(scoresFor(charge))) {
            verdict = charge.change;
        }
    }

    private boolean repeatsExactly() {
        PairValue first = screened.getFirst();
        return screened.size() > 1 && first.constant() && screened.stream().allMatch(first::equals);
    }

    /// The change that most screening pairs point to.
    Optional<Verdict> suspicion() {
        if (verdict != Verdict.UNDECIDED || screened.size() < PAIRS_TO_SUSPECT) {
            return Optional.empty();
        }
        List<Verdict> votes = screened.stream()
                .map(value -> tolerance.classify(value.logRatio()))
                .toList();
        return Stream.of(Verdict.SLOWER, Verdict.FASTER)
                .filter(change -> 2 * Collections.frequency(votes, change) > votes.size())
                .findFirst();
    }

    /// Starts confirmation, if there is a suspicion, with this share of the run's error rate.
    void accuse(double alpha) {
        charge = suspicion()
                .map(change -> new Charge(change, Wager.change(alpha)))
                .orElse(null);
    }

    /// The fewest pairs of a stage that could still decide; 0 if no more are wanted.
    int pairsWanted(Stage stage) {
        if (verdict != Verdict.UNDECIDED) {
            return 0;
        }
        if (stage == Stage.SCREENING) {
            return suspicion().isPresent() || screened.size() >= MAX_SCREENING_PAIRS ? 0 : pairsToClear(screened);
        }
        if (charge == null) {
            return 0;
        }
        int wanted = Math.min(charge.wager.scoresMissing(scoresFor(charge)), pairsToClear(confirming));
        return confirming.size() + wanted > MAX_CONFIRMATION_PAIRS || isHopeless(charge) ? 0 : wanted;
    }

    private boolean isHopeless(Charge tested) {
        return confirming.size() >= PAIRS_BEFORE_GIVING_UP
                && Robust.mean(scoresFor(tested)) < HOPEFUL_SCORE
                && scoresWithin(confirming).anyMatch(scores -> Robust.mean(scores) < HOPEFUL_SCORE);
    }

    private int pairsToClear(List<PairValue> values) {
        return scoresWithin(values).mapToInt(Wager.BOUND::scoresMissing).max().orElseThrow();
    }

    /// The scores of the two one-sided tests that together mean "within the tolerance".
    private Stream<double[]> scoresWithin(List<PairValue> values) {
        LogRatios ratios = logRatios(values);
        return Stream.of(ratios.above(tolerance.low()), ratios.below(tolerance.high()));
    }

    private double[] scoresFor(Charge tested) {
        LogRatios ratios = logRatios(confirming);
        return tested.change == Verdict.SLOWER ? ratios.above(tolerance.high()) : ratios.below(tolerance.low());
    }

    /// A suspect was picked for its screening values, so they stop counting once there are as many others.
    Optional<Estimate> estimate() {
        boolean confirmed =
                !confirming.isEmpty() && (verdict != Verdict.UNDECIDED || confirming.size() >= screened.size());
        List<PairValue> values = confirmed ? confirming : screened;
        if (values.isEmpty()) {
            return Optional.empty();
        }
        double baseline = Robust.median(column(values, PairValue::baseline));
        double candidate = Robust.median(column(values, PairValue::candidate));
        if (exact) {
            double ratio = baseline == candidate ? 1 : candidate / baseline;
            return Optional.of(new Estimate(ratio, ratio, ratio, values.size(), baseline, candidate, true));
        }
        // The interval comes from the test that gave the verdict, so the two never disagree.
        Wager wager = charge != null && verdict == charge.change ? charge.wager : Wager.BOUND;
        LogRatios ratios = logRatios(values);
        double low = ratios.lowerBound(wager);
        double high = ratios.upperBound(wager);
        return Optional.of(new Estimate(
                LogRatios.toRatio(Math.clamp(ratios.median(), low, high)),
                LogRatios.toRatio(low),
                LogRatios.toRatio(high),
                values.size(),
                baseline,
                candidate,
                false));
    }

    private LogRatios logRatios(List<PairValue> values) {
        return new LogRatios(column(values, PairValue::logRatio), tolerance.softness());
    }

    private static double[] column(List<PairValue> values, ToDoubleFunction<PairValue> field) {
        return values.stream().mapToDouble(field).toArray();
    }
}

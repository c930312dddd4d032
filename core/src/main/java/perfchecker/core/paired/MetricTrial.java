package perfchecker.core.paired;

import java.util.ArrayList;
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
    private static final int PAIRS_BEFORE_GIVING_UP = 16;
    private static final int PAIRS_TO_SUSPECT = 2;

    /// With fewer of the pairs agreeing, a verdict is out of reach within the most pairs allowed.
    private static final double HOPEFUL_SHARE = 0.72;

    private final Tolerance tolerance;
    private final List<PairValue> screened = new ArrayList<>();
    private final List<PairValue> confirming = new ArrayList<>();
    private Verdict verdict = Verdict.UNDECIDED;
    private boolean exact;

    /// The change that confirmation tests, fixed before it has any data.
    private record Charge(Verdict change, double alpha) {}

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
        } else if (SignTest.BOUND.proves(hitsWithin(values), values.size(), SignTest.BOUND_ALPHA)) {
            verdict = Verdict.SAME;
        } else if (charge != null
                && SignTest.CHANGE.proves(count(confirming, charge.change), confirming.size(), charge.alpha)) {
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
        return Stream.of(Verdict.SLOWER, Verdict.FASTER)
                .filter(change -> 2 * count(screened, change) > screened.size())
                .findFirst();
    }

    /// Starts confirmation, if there is a suspicion, with this share of the run's error rate.
    void accuse(double alpha) {
        charge = suspicion().map(change -> new Charge(change, alpha)).orElse(null);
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
        int pairs = confirming.size();
        int hits = count(confirming, charge.change);
        int wanted = Math.min(SignTest.CHANGE.hitsMissing(hits, pairs, charge.alpha), pairsToClear(confirming));
        boolean losingBothBets = Math.max(hits, hitsWithin(confirming)) < HOPEFUL_SHARE * pairs;
        boolean hopeless =
                pairs + wanted > MAX_CONFIRMATION_PAIRS || (pairs >= PAIRS_BEFORE_GIVING_UP && losingBothBets);
        return hopeless ? 0 : wanted;
    }

    private int pairsToClear(List<PairValue> values) {
        return SignTest.BOUND.hitsMissing(hitsWithin(values), values.size(), SignTest.BOUND_ALPHA);
    }

    /// The hits of the weaker of the two one-sided tests that together mean "within the tolerance".
    private int hitsWithin(List<PairValue> values) {
        return values.size() - Math.max(count(values, Verdict.SLOWER), count(values, Verdict.FASTER));
    }

    private int count(List<PairValue> values, Verdict region) {
        return (int) values.stream()
                .filter(value -> tolerance.classify(value.logRatio()) == region)
                .count();
    }

    /// A suspect was picked for its screening values, so they stop counting once there are as many others.
    Optional<Estimate> estimate() {
        boolean confirmed =
                !confirming.isEmpty() && (verdict != Verdict.UNDECIDED || confirming.size() >= screened.size());
        List<PairValue> values = confirmed ? confirming : screened;
        if (values.isEmpty()) {
            return Optional.empty();
        }
        double[] logRatios = Robust.sorted(column(values, PairValue::logRatio));
        int outside = outliersAllowed(values.size());
        return Optional.of(new Estimate(
                Math.exp(Robust.median(logRatios)),
                Math.exp(logRatios[outside]),
                Math.exp(logRatios[logRatios.length - 1 - outside]),
                values.size(),
                Robust.median(column(values, PairValue::baseline)),
                Robust.median(column(values, PairValue::candidate)),
                exact));
    }

    /// The interval comes from the test that gave the verdict, so the two never disagree.
    private int outliersAllowed(int pairs) {
        return charge != null && verdict == charge.change
                ? SignTest.CHANGE.outliersAllowed(pairs, charge.alpha)
                : SignTest.BOUND.outliersAllowed(pairs, SignTest.BOUND_ALPHA);
    }

    private static double[] column(List<PairValue> values, ToDoubleFunction<PairValue> field) {
        return values.stream().mapToDouble(field).toArray();
    }
}

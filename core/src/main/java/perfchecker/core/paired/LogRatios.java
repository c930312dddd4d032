package perfchecker.core.paired;

import java.util.Arrays;

/// The log ratios of some pairs, scored against thresholds.
///
/// A pair scores 1 or -1 by its side of the threshold, so an outlier counts no more than any other pair. Only
/// within `softness` of the threshold is the score in between: a near miss is little evidence either way.
final class LogRatios {
    /// Stands in for the log of an infinite ratio, so that thresholds can be searched.
    private static final double LIMIT = 50;

    private static final int HALVINGS = 50;

    private final double[] values;
    private final double softness;

    LogRatios(double[] values, double softness) {
        this.values = Arrays.stream(values)
                .map(value -> Math.clamp(value, -LIMIT, LIMIT))
                .toArray();
        this.softness = softness;
    }

    double[] above(double threshold) {
        return Arrays.stream(values)
                .map(value -> Math.clamp((value - threshold) / softness, -1, 1))
                .toArray();
    }

    double[] below(double threshold) {
        return negated().above(-threshold);
    }

    double median() {
        return Robust.median(values);
    }

    /// The highest threshold that the wager proves the ratios to lie above; with too few pairs, the lowest ratio.
    double lowerBound(Wager wager) {
        double lowest = Arrays.stream(values).min().orElseThrow();
        double proven = lowest - 2 * softness;
        if (!wager.isWon(above(proven))) {
            return lowest;
        }
        double unproven = LIMIT;
        for (int step = 0; step < HALVINGS; step++) {
            double middle = (proven + unproven) / 2;
            if (wager.isWon(above(middle))) {
                proven = middle;
            } else {
                unproven = middle;
            }
        }
        return proven;
    }

    double upperBound(Wager wager) {
        return -negated().lowerBound(wager);
    }

    static double toRatio(double logRatio) {
        return Math.exp(Math.abs(logRatio) > LIMIT - 1 ? logRatio * Double.POSITIVE_INFINITY : logRatio);
    }

    private LogRatios negated() {
        return new LogRatios(Arrays.stream(values).map(value -> -value).toArray(), softness);
    }
}

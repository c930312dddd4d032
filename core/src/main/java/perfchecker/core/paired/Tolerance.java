package perfchecker.core.paired;

import perfchecker.core.judge.Verdict;

/// The changes that do not count, as log ratios.
public record Tolerance(double low, double high) {
    /// Keeps a change of exactly the tolerance, such as 20 to 21 allocations, within it however logarithms round.
    private static final double ROUNDING = 1e-12;

    public static Tolerance of(double fraction) {
        return new Tolerance(Math.log1p(-Math.min(fraction, 1)) - ROUNDING, Math.log1p(fraction) + ROUNDING);
    }

    /// The verdict that a log ratio would get if it were free of noise.
    public Verdict classify(double logRatio) {
        if (logRatio > high) {
            return Verdict.SLOWER;
        }
        return logRatio < low ? Verdict.FASTER : Verdict.SAME;
    }

    /// How near to an edge a log ratio is only partial evidence: a fifth of the tolerance.
    double softness() {
        return high / 5;
    }

    double distanceToEdge(double logRatio) {
        return Math.min(Math.abs(logRatio - low), Math.abs(logRatio - high));
    }
}

package perfchecker.core.paired;

import java.util.Arrays;

/// Summaries that a few outliers cannot move. Values may be infinite.
public final class Robust {
    /// Turns a median absolute deviation into the standard deviation of a normal distribution.
    private static final double MAD_TO_DEVIATION = 1.4826;

    private Robust() {}

    public static double median(double[] values) {
        double[] sorted = sorted(values);
        return mean(Arrays.copyOfRange(sorted, (sorted.length - 1) / 2, sorted.length / 2 + 1));
    }

    /// The mean of the middle half.
    static double midmean(double[] values) {
        int dropped = (values.length + 1) / 4;
        return mean(Arrays.copyOfRange(sorted(values), dropped, values.length - dropped));
    }

    static double deviation(double[] values) {
        double centre = median(values);
        return MAD_TO_DEVIATION
                * median(Arrays.stream(values)
                        .map(value -> Math.abs(value - centre))
                        .toArray());
    }

    /// Opposite infinities cancel, and equal values give exactly that value.
    static double mean(double[] values) {
        double first = values[0];
        double sum = 0;
        boolean allEqual = true;
        for (double value : values) {
            sum += value;
            allEqual &= value == first;
        }
        if (allEqual) {
            return first;
        }
        return Double.isNaN(sum) ? 0 : sum / values.length;
    }

    private static double[] sorted(double[] values) {
        double[] copy = values.clone();
        Arrays.sort(copy);
        return copy;
    }
}

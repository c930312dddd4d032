package perfchecker.core.plot;

import java.util.Arrays;
import java.util.stream.DoubleStream;

/// A stretch of an axis, with `low` below `high`.
public record Span(double low, double high) {
    private static final double MARGIN = 0.06;

    /// The stretch that holds the bulk of each series. One pause for garbage collection would otherwise
    /// squeeze all other samples into a single bin.
    public static Span aroundBulk(double[]... series) {
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (double[] values : series) {
            if (values.length > 0) {
                double[] sorted = Arrays.stream(values).sorted().toArray();
                low = Math.min(low, sorted[0]);
                high = Math.max(high, endOfBulk(sorted));
            }
        }
        if (low > high) {
            return new Span(0, 1);
        }
        double margin = high > low ? (high - low) * MARGIN : Math.max(1, low * MARGIN);
        return new Span(low - margin, high + margin);
    }

    /// The largest sample within Tukey's outer fence, and at least the ninth decile.
    private static double endOfBulk(double[] sorted) {
        double upperQuartile = sorted[sorted.length * 3 / 4];
        double fence = upperQuartile + 3 * (upperQuartile - sorted[sorted.length / 4]);
        int last = sorted.length * 9 / 10;
        while (last + 1 < sorted.length && sorted[last + 1] <= fence) {
            last++;
        }
        return sorted[last];
    }

    public double length() {
        return high - low;
    }

    /// The smallest round step (1, 2 or 5 times a power of ten) that cuts the span into at most `parts`.
    public double tickStep(int parts) {
        double least = length() / parts;
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        return DoubleStream.of(1, 2, 5)
                .map(digit -> digit * power)
                .filter(step -> step >= least)
                .findFirst()
                .orElse(10 * power);
    }

    /// 0 at `low` and 1 at `high`.
    public double fractionOf(double value) {
        return (value - low) / length();
    }
}

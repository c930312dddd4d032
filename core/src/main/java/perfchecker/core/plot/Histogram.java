package perfchecker.core.plot;

import java.util.Arrays;
import java.util.OptionalInt;

/// Samples counted in bins of equal width. Two histograms of one span can be laid over each other.
public final class Histogram {
    private final Span span;
    private final int[] counts;
    private final int total;

    public Histogram(double[] values, Span span, int bins) {
        this.span = span;
        this.counts = new int[bins];
        this.total = values.length;
        for (double value : values) {
            binOf(value).ifPresent(bin -> counts[bin]++);
        }
    }

    public int bins() {
        return counts.length;
    }

    /// Empty outside the span. The last bin includes the span's upper end.
    public OptionalInt binOf(double value) {
        if (value >= span.low() && value <= span.high()) {
            return OptionalInt.of(Math.min(bins() - 1, (int) (span.fractionOf(value) * bins())));
        }
        return OptionalInt.empty();
    }

    /// Where a bin starts; `edge(bins())` is where the last one ends.
    public double edge(int bin) {
        return span.low() + span.length() * bin / bins();
    }

    public int count(int bin) {
        return counts[bin];
    }

    /// A bin's part of all samples, in the span or not, so that series of different sizes compare.
    public double share(int bin) {
        return total == 0 ? 0 : (double) counts[bin] / total;
    }

    /// How many samples lie outside the span.
    public int outside() {
        return total - Arrays.stream(counts).sum();
    }
}

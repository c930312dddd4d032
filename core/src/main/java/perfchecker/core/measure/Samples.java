package perfchecker.core.measure;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/// Samples in columns of equal length, each value for one evaluation. Nobody changes the arrays.
///
/// `nanos` includes `gcNanos`.
@SuppressWarnings("ArrayRecordComponent") // Primitive columns keep large runs small.
public record Samples(double[] nanos, double[] gcNanos, double[] bytes, double[] allocations) {
    public static final Samples NONE = new Samples(new double[0], new double[0], new double[0], new double[0]);

    public static Samples concat(List<Samples> parts) {
        return new Samples(
                join(parts, Samples::nanos),
                join(parts, Samples::gcNanos),
                join(parts, Samples::bytes),
                join(parts, Samples::allocations));
    }

    private static double[] join(List<Samples> parts, Function<Samples, double[]> column) {
        return parts.stream().map(column).flatMapToDouble(Arrays::stream).toArray();
    }

    /// At most `limit` samples, evenly spaced.
    public Samples thinnedTo(int limit) {
        if (count() <= limit) {
            return this;
        }
        UnaryOperator<double[]> thin = column -> IntStream.range(0, limit)
                .mapToDouble(index -> column[(int) ((long) index * column.length / limit)])
                .toArray();
        return new Samples(thin.apply(nanos), thin.apply(gcNanos), thin.apply(bytes), thin.apply(allocations));
    }

    public int count() {
        return nanos.length;
    }

    public double[] of(Metric metric) {
        return switch (metric) {
            case TIME -> nanos;
            case BYTES -> bytes;
            case ALLOCATIONS -> allocations;
        };
    }
}

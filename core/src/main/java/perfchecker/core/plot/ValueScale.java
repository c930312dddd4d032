package perfchecker.core.plot;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/// How values map to places on an axis.
public enum ValueScale {
    LINEAR,
    LOGARITHMIC;

    private static final double WIDEST_LINEAR_RATIO = 4;

    /// Logarithmic where the series lie so far apart that the faster one would fill a single bin.
    public static ValueScale fitting(double[] one, double[] other) {
        double least = DoubleStream.concat(Arrays.stream(one), Arrays.stream(other))
                .min()
                .orElse(0);
        boolean wide = least > 0 && Span.aroundBulk(one, other).high() > least * WIDEST_LINEAR_RATIO;
        return wide ? LOGARITHMIC : LINEAR;
    }

    public double place(double value) {
        return this == LINEAR ? value : Math.log10(value);
    }

    public double value(double place) {
        return this == LINEAR ? place : Math.pow(10, place);
    }

    /// The places of round values within a span of places, ascending: at most `parts + 1` of them.
    public double[] ticks(Span places, int parts) {
        if (this == LOGARITHMIC && places.length() >= 1) {
            return places.length() * 3 <= parts ? onesTwosAndFives(places) : wholeDecades(places, parts);
        }
        var values = new Span(value(places.low()), value(places.high()));
        return multiples(values, values.tickStep(parts)).map(this::place).toArray();
    }

    private static double[] onesTwosAndFives(Span places) {
        return multiples(new Span(places.low() - 1, places.high()), 1)
                .flatMap(decade -> DoubleStream.of(1, 2, 5).map(digit -> decade + Math.log10(digit)))
                .filter(place -> place >= places.low() && place <= places.high())
                .toArray();
    }

    private static double[] wholeDecades(Span places, int parts) {
        return multiples(places, Math.ceil(places.length() / parts)).toArray();
    }

    private static DoubleStream multiples(Span span, double step) {
        long first = (long) Math.ceil(span.low() / step);
        long last = (long) Math.floor(span.high() / step);
        return LongStream.rangeClosed(first, last).mapToDouble(multiple -> multiple * step);
    }
}

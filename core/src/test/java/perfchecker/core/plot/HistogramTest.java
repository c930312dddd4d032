package perfchecker.core.plot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class HistogramTest {
    @Test
    void everySampleIsInTheBinThatHoldsItOrOutside() {
        var random = new Random(7);
        for (int trial = 0; trial < 200; trial++) {
            double[] values = random.doubles(1 + random.nextInt(300))
                    .map(value -> 100 / (value + 0.001))
                    .toArray();
            var histogram = new Histogram(values, Span.aroundBulk(values), 1 + random.nextInt(80));

            for (int bin = 0; bin < histogram.bins(); bin++) {
                double from = histogram.edge(bin);
                double to = histogram.edge(bin + 1);
                assertThat((long) histogram.count(bin))
                        .isEqualTo(Arrays.stream(values)
                                .filter(value -> value >= from && value < to)
                                .count());
            }
            assertThat(histogram.outside()).isLessThanOrEqualTo(values.length / 10);
        }
    }

    @Test
    void oneLongPauseDoesNotWidenTheSpan() {
        double[] values = DoubleStream.concat(new Random(1).doubles(200, 100, 110), DoubleStream.of(90_000))
                .toArray();

        Span span = Span.aroundBulk(values);

        assertThat(span.high()).isLessThan(115);
        assertThat(new Histogram(values, span, 40).outside()).isEqualTo(1);
    }

    @Test
    void equalSamplesAndNoSamplesStillGetAnAxis() {
        double[] zeros = new double[5];

        assertThat(new Histogram(zeros, Span.aroundBulk(zeros), 10).share(5)).isEqualTo(1);
        assertThat(Span.aroundBulk(new double[0]).length()).isPositive();
    }
}

package perfchecker.core.plot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ValueScaleTest {
    @Test
    void onlyFarApartPositiveSeriesGetALogarithmicAxis() {
        assertThat(ValueScale.fitting(new double[] {100}, new double[] {150})).isEqualTo(ValueScale.LINEAR);
        assertThat(ValueScale.fitting(new double[] {100}, new double[] {1500})).isEqualTo(ValueScale.LOGARITHMIC);
        assertThat(ValueScale.fitting(new double[] {0}, new double[] {1500})).isEqualTo(ValueScale.LINEAR);
    }

    @Test
    void logarithmicTicksAreRoundValues() {
        ValueScale scale = ValueScale.LOGARITHMIC;

        double[] ticks = scale.ticks(new Span(scale.place(15), scale.place(400)), 8);

        assertThat(Arrays.stream(ticks).map(scale::value).map(Math::rint)).containsExactly(20.0, 50.0, 100.0, 200.0);
    }

    @Test
    void everyZoomHasAFewAscendingTicksInView() {
        var random = new Random(11);
        for (int trial = 0; trial < 500; trial++) {
            double low = random.nextDouble(-2, 9);
            var span = new Span(low, low + Math.pow(10, random.nextDouble(-4, 1.2)));
            for (ValueScale scale : ValueScale.values()) {
                double[] ticks = scale.ticks(span, 8);

                assertThat(ticks).isSorted().hasSizeBetween(2, 9);
                assertThat(ticks[0]).isGreaterThan(span.low() - 1e-9);
                assertThat(ticks[ticks.length - 1]).isLessThan(span.high() + 1e-9);
            }
        }
    }
}

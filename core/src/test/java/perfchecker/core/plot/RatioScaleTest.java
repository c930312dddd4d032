package perfchecker.core.plot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;

class RatioScaleTest {
    @Test
    void keepsOrderAndMirrorsInverses() {
        var random = new Random(3);
        for (int trial = 0; trial < 500; trial++) {
            var scale = new RatioScale(trial % 10 == 0 ? 0 : random.nextDouble(0.5));
            double ratio = random.nextDouble(0.3, 3);

            assertThat(scale.position(ratio * 1.01)).isGreaterThan(scale.position(ratio));
            assertThat(scale.position(ratio) + scale.position(1 / ratio)).isCloseTo(1, within(1e-9));
        }
    }

    @Test
    void zeroAndInfinityLieOnTheEnds() {
        var scale = new RatioScale(0.05);

        assertThat(scale.position(0)).isZero();
        assertThat(scale.position(Double.POSITIVE_INFINITY)).isEqualTo(1);
    }
}

package perfchecker.core.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ProfileDifferenceTest {
    private static final String FILE = "src/a.jl";

    /// 2,000 samples drawn from lines with the given costs, of which the first is at `firstLine`.
    private static CallProfile sampled(Random random, int firstLine, double... costs) {
        double total = Arrays.stream(costs).sum();
        double speed = 1 + 0.05 * random.nextGaussian();
        var builder = new StacksBuilder();
        for (int sample = 0; sample < 2000; sample++) {
            int line = 0;
            for (double left = total * random.nextDouble() - costs[0]; left > 0; left -= costs[line]) {
                line++;
            }
            builder.add(
                    List.of(Frame.imported("f", FILE, firstLine + line), Frame.imported("+", "int.jl", 1)),
                    speed * total / 2000,
                    1);
        }
        return new CallProfile("", ProfileKind.CPU.quantity(), builder.build(), false, "", Map.of(FILE, ""));
    }

    @Test
    void noiseIsNoGrowthAndAGrownLineIsFoundThoughAllHaveMoved() {
        var random = new Random(4);
        List<LineEdit> inserted = List.of(new LineEdit(1, 1, 1, 8), new LineEdit(12, 13, 19, 20));
        for (int round = 0; round < 100; round++) {
            CallProfile before = sampled(random, 10, 50, 20, 15, 10, 4, 1);

            assertThat(ProfileDifference.of(before, sampled(random, 17, 50, 20, 15, 10, 4, 1), (_, _) -> inserted)
                            .growths())
                    .isEmpty();
            assertThat(ProfileDifference.of(before, sampled(random, 17, 50, 20, 35, 10, 4, 1), (_, _) -> inserted)
                            .growths())
                    .extracting(growth -> growth.site().title() + " " + growth.touched())
                    .containsExactly("src/a.jl:19 true");
        }
    }
}

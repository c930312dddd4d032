package perfchecker.core.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.AtomicFiles;

class FlamesTest {
    static Stacks randomStacks(Random random, int count) {
        var builder = new StacksBuilder();
        for (int stack = 0; stack < count; stack++) {
            List<Frame> path = random.ints(1 + random.nextInt(6), 0, 4)
                    .mapToObj(id -> Frame.imported("f" + id, id < 2 ? "src/é.jl" : "base.jl", 1 + random.nextInt(2)))
                    .toList();
            builder.add(path, 1 + random.nextInt(9), 1);
        }
        return builder.build();
    }

    @Test
    void everyBoxIsAsWideAsTheStacksThatBeginWithItsPath() {
        var random = new Random(1);
        for (int round = 0; round < 30; round++) {
            Stacks stacks = randomStacks(random, 60);
            var flames = new Flames(stacks);
            for (int level = 0; level < flames.depth(); level++) {
                int depth = level + 1;
                Map<List<Frame>, Double> expected = IntStream.range(0, stacks.size())
                        .filter(stack -> stacks.depth(stack) >= depth)
                        .boxed()
                        .collect(Collectors.toMap(
                                stack -> stacks.path(stack).subList(0, depth), stacks::value, Double::sum));

                Map<List<Frame>, Double> drawn = flames.row(level, flames.whole(), 0.25).stream()
                        .collect(Collectors.toMap(
                                box -> stacks.path(box.node().first()).subList(0, depth),
                                box -> box.to() - box.from()));

                assertThat(drawn).isEqualTo(expected);
            }
        }
    }

    @Test
    void noViewLosesWeightAndInvertingTwiceChangesNothing() {
        Stacks stacks = randomStacks(new Random(2), 300);
        var inverting = new StackOptions(true, false, true, "");

        for (int bits = 0; bits < 8; bits++) {
            assertThat(new StackOptions((bits & 1) > 0, (bits & 2) > 0, (bits & 4) > 0, "")
                            .apply(stacks)
                            .total())
                    .isEqualTo(stacks.total());
        }
        Stacks back = inverting.apply(inverting.apply(stacks));
        assertThat(IntStream.range(0, back.size()).mapToObj(back::path))
                .containsExactlyElementsOf(
                        IntStream.range(0, stacks.size()).mapToObj(stacks::path).toList());
        assertThat(FrameCost.of(stacks).stream().mapToDouble(FrameCost::self).sum())
                .isEqualTo(stacks.total());
        assertThat(FrameCost.of(stacks)).allMatch(cost -> cost.total() <= stacks.total());
    }

    @Test
    void aStackTenThousandDeepOverflowsNothing(@TempDir Path folder) {
        Path file = folder.resolve("deep.folded");
        AtomicFiles.writeString(file, "f;".repeat(9_999) + "g 5\n");

        CallProfile profile = ProfileFiles.read(file).getFirst();
        var flames = new Flames(new StackOptions(false, true, true, "g").apply(profile.stacks()));
        ProfileFiles.write(profile, folder.resolve("deep.svg"));

        assertThat(flames.frame(flames.at(9_999, 1).orElseThrow()).function()).isEqualTo("f");
        assertThat(FrameCost.of(profile.stacks())).extracting(FrameCost::total).containsExactly(5.0, 5.0);
    }
}

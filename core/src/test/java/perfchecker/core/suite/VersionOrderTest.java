package perfchecker.core.suite;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class VersionOrderTest {
    private static final List<String> ASCENDING = List.of(
            "0.2.9",
            "0.2.10",
            "1.0.0-",
            "1.0.0-2",
            "1.0.0-10",
            "1.0.0-alpha",
            "1.0.0-alpha.1",
            "1.0.0-beta",
            "1.0.0",
            "1.0.0+2",
            "1.0.0+10",
            "1.0.0+",
            "1.99999999999999999999.0");

    @Test
    void versionsSortAsJuliaSortsThemFromAnyOrder() {
        var random = new Random(1);
        for (int round = 0; round < 50; round++) {
            var shuffled = new ArrayList<>(ASCENDING);
            Collections.shuffle(shuffled, random);

            assertThat(shuffled.stream().map(SemVer::of).sorted().map(SemVer::toString))
                    .containsExactlyElementsOf(ASCENDING);
        }
    }

    @Test
    void theOrderOnScreenIsTotalForAnyLabels() {
        var random = new Random(2);
        List<String> pieces = List.of("dev@", "dev", "v", "1", "2", "10", ".", ".0", "-", "rc", "+", "É", "main");
        List<String> labels = Stream.generate(() -> random.ints(1 + random.nextInt(4), 0, pieces.size())
                        .mapToObj(pieces::get)
                        .collect(Collectors.joining()))
                .limit(300)
                .distinct()
                .sorted(LabelOrder.onScreen())
                .toList();
        Comparator<String> order = LabelOrder.onScreen();

        for (int low = 0; low < labels.size(); low++) {
            for (String high : labels.subList(low + 1, labels.size())) {
                assertThat(order.compare(labels.get(low), high)).isNotPositive();
                assertThat(order.compare(high, labels.get(low))).isNotNegative();
            }
        }
    }

    @Test
    void filesAndScreensOrderLabelsDifferently() {
        List<String> labels = List.of("main", "v0.1.0", "0.2.10", "dev", "before", "dev@0.2.10", "0.2.9", "after");
        Function<String, String> kind = label -> label.startsWith("0") ? "release" : "candidate";

        assertThat(labels.stream().sorted(LabelOrder.inFiles(label -> label, kind)))
                .containsExactly("0.2.9", "0.2.10", "after", "before", "dev", "dev@0.2.10", "main", "v0.1.0");
        assertThat(labels.stream().sorted(LabelOrder.onScreen()))
                .containsExactly("v0.1.0", "0.2.9", "0.2.10", "dev@0.2.10", "after", "before", "main", "dev");
    }
}

package perfchecker.core.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static perfchecker.core.suite.SampleSuites.feature;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.compare.Statistic;

class ArrangementTest {
    private static final Path FILE = Path.of("ui.json");

    @TempDir
    Path folder;

    private Plan plan() {
        return SampleSuites.planner(
                        folder,
                        "2.0.0",
                        Profile.HISTORICAL,
                        List.of("1.9.0", "1.10.0"),
                        feature("sort"),
                        feature("parse"),
                        feature("join"))
                .plan(List.of(), List.of())
                .plan();
    }

    @Test
    void anyMovesKeepEveryRunAndSurviveSaving() {
        var random = new Random(5);
        Plan plan = plan();
        Arrangement now = Arrangement.of(plan, UiConfig.blank());
        for (int step = 0; step < 200; step++) {
            List<PlannedRun> moved =
                    now.order().stream().filter(_ -> random.nextInt(3) == 0).toList();
            PlannedRun anchor = now.order().get(random.nextInt(plan.runs().size()));
            boolean after = random.nextBoolean();

            now = now.moving(moved, List.of(anchor), after).selecting(moved, random.nextBoolean());

            assertThat(now.order()).containsExactlyInAnyOrderElementsOf(plan.runs());
            if (!moved.contains(anchor)) {
                assertThat(now.order())
                        .containsSequence((after
                                        ? Stream.concat(Stream.of(anchor), moved.stream())
                                        : Stream.concat(moved.stream(), Stream.of(anchor)))
                                .toList());
            }
            UiConfig saved = UiConfig.parse(UiConfig.blank().with(now).text(), FILE);
            assertThat(Arrangement.of(plan, saved).selectedIds()).isEqualTo(now.selectedIds());
        }
    }

    @Test
    void theRangeNarrowsReleasesOnly() {
        List<PlannedRun> sorted =
                Arrangement.of(plan(), UiConfig.blank()).sorted(RunSort.FEATURE).order();

        assertThat(new RunFilter(" PAR ", "1.10", "1.10").apply(sorted))
                .extracting(PlannedRun::title)
                .containsExactly("parse[1.10.0]", "parse[dev@2.0.0]");
    }

    @Test
    void savingKeepsUnknownFieldsAtEveryLevel() {
        UiConfig config = UiConfig.parse("""
                \uFEFF{"schema_version": "perfchecker-ui-config/1", "thème": 1.0,\r
                 "selection": {"run_ids": [], "extra": true},\r
                 "comparisons": [{"id": "p", "feature": "sort", "baselines": ["a"], "candidates": ["b"], "note": "mine"}]}\r
                """, FILE);
        var renamed = new Policy("q", "", "sort", "", List.of("a"), List.of("c"), Statistic.MEAN);

        UiConfig saved = config.withPolicy("p", renamed).with(Arrangement.of(plan(), config));

        assertThat(saved.text()).contains("\"thème\": 1.0", "\"extra\": true", "\"note\": \"mine\"");
        assertThat(UiConfig.parse(saved.text(), FILE).comparisons()).containsExactly(renamed);
        assertThatThrownBy(() -> UiConfig.parse(saved.text().replace("\"baselines\"", "\"baseline\""), FILE))
                .hasMessageContainingAll("ui.json", "`baselines`");
    }
}

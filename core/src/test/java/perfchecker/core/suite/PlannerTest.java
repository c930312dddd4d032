package perfchecker.core.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static perfchecker.core.suite.SampleSuites.feature;
import static perfchecker.core.suite.SampleSuites.planner;
import static perfchecker.core.suite.SampleSuites.variant;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import perfchecker.core.Recorded;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;

class PlannerTest {
    private static final List<String> RELEASES = List.of("1.2.0", "0.1.0", "0.1.1", "0.1.2", "0.2.0", "1.0.0", "1.1.0");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "QUICK, dev@1.3.0 main",
        "CI, 0.1.0 0.1.2 0.2.0 1.0.0 1.2.0 dev@1.3.0 main",
        "HISTORICAL, 0.1.0 0.1.1 0.1.2 0.2.0 1.0.0 1.1.0 1.2.0 dev@1.3.0 main",
        "RELEASE, 0.1.0 0.1.1 0.1.2 0.2.0 1.0.0 1.1.0 1.2.0"
    })
    void eachProfileHasItsTargets(Profile profile, String labels) {
        List<Candidate> more = List.of(Candidate.of("Demo", "main"), Candidate.of("Other", "ignored"));

        Plan plan = planner(folder, "1.3.0", profile, RELEASES, feature("sort"))
                .plan(more, List.of())
                .plan();

        assertThat(plan.runs()).extracting(PlannedRun::label).containsExactly(labels.split(" ", -1));
    }

    @Test
    void runIdsAndPlansAreThoseOfPerfCheckerJl() {
        Plan plan = planner(folder, "0.1.0", Profile.QUICK, List.of(), feature("sort"))
                .plan(List.of(), List.of())
                .plan();
        assertThat(plan.runs().getFirst().id()).isEqualTo("284dd5671999d14d531f");

        JsonNode recorded = Json.read(Recorded.file("bundles/bibliography-timing/manifest.json"))
                .path("plan");
        // The revision is a digest of paths, which were changed in the recording.
        JsonNode rewritten = Plan.read(recorded).orElseThrow().toJson().without("plan_revision");
        assertThat(rewritten).isEqualTo(recorded.asObject().without("plan_revision"));
    }

    @Test
    void aTokenInAUrlStaysOutOfThePlan() {
        var remote =
                new Candidate("Demo", "next", "main", "https://me:secret@example.invalid/Demo.git", null, List.of());

        Plan plan = planner(folder, "1.0.0", Profile.QUICK, List.of(), feature("sort"))
                .plan(List.of(remote), List.of())
                .plan();

        assertThat(CanonicalJson.write(plan.toJson()))
                .contains("https://example.invalid/Demo.git")
                .doesNotContain("secret");
    }

    @Test
    void aTargetGetsTheOneVariantThatFitsIt() {
        Feature split = feature("parse", variant("old", "0.2", "1.0"), variant("new", "1.1", null));
        Plan plan = planner(folder, "1.3.0", Profile.CI, RELEASES, split)
                .plan(List.of(), List.of())
                .plan();

        assertThat(plan.runs())
                .extracting(PlannedRun::comparisonKey)
                .containsExactly("", "", "old", "old", "new", "new");
        assertThat(plan.runs()).extracting(PlannedRun::ready).containsExactly(false, false, true, true, true, true);

        Planner overlapping = planner(
                folder,
                "1.3.0",
                Profile.QUICK,
                RELEASES,
                feature("parse", variant("a", null, null), variant("b", "1", null)));
        assertThatThrownBy(() -> overlapping.plan(List.of(), List.of()))
                .hasMessageContaining("parse has 2 variants for version 1.3.0");
    }

    @Test
    void repeatedLabelsUnknownRunsAndHugePlansAreRefused() {
        Planner planner = planner(folder, "1.3.0", Profile.CI, RELEASES, feature("sort"));
        assertThatThrownBy(() -> planner.plan(List.of(Candidate.of("Demo", "1.2.0")), List.of()))
                .hasMessageContaining("two targets with the label \"1.2.0\"");
        assertThatThrownBy(() -> planner.plan(List.of(), List.of()).plan().select(List.of("abc")))
                .hasMessageContainingAll("\"abc\"", "profile ci");

        List<String> many =
                IntStream.range(0, 50_000).mapToObj(patch -> "1.0." + patch).toList();
        Planner huge = planner(folder, "2.0.0", Profile.HISTORICAL, many, feature("a"), feature("b"));
        assertThatThrownBy(() -> huge.plan(List.of(), List.of())).hasMessageContaining("100,000 runs");
    }
}

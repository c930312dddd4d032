package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.json.Json;
import perfchecker.core.store.JudgementStore;
import perfchecker.e2e.SamplePackage.Run;
import perfchecker.window.WindowDriver;
import tools.jackson.databind.JsonNode;

/// One suite under the oldest supported Julia and the usual one.
class CampaignTest {
    @TempDir
    Path folder;

    private static String oldestJulia() {
        String julia = System.getenv("PERFCHECKER_TEST_OLDEST_JULIA");
        assumeTrue(julia != null, "PERFCHECKER_TEST_OLDEST_JULIA names no Julia 1.10");
        return julia;
    }

    private SamplePackage slowerOnNewJulia() {
        return new SamplePackage(folder)
                .source("""
                        function work()
                            spin(100)
                            stop = time_ns() + (VERSION >= v"1.11" ? 300_000 : 0); while time_ns() < stop end
                            return 1
                        end
                        rest() = spin(100)""")
                .write("helper.jl", "using Sample\n")
                .features(
                        "feature(:work), feature(:rest)",
                        Map.of(
                                "work", "include(\"../helper.jl\")\nperf_workload(state) = Sample.work()",
                                "rest", "using Sample\nperf_workload(state) = Sample.rest()"));
    }

    private JsonNode campaign() {
        return Json.read(folder.resolve("out/julia-runtime-campaign.json"));
    }

    private Stream<Boolean> reused() {
        return campaign()
                .path("runs")
                .valueStream()
                .map(run -> run.path("reused").booleanValue());
    }

    @Test
    void theSlowerLineIsNamedAndResumingNoticesAnEdit() {
        String baseline = "--baseline=" + oldestJulia();
        SamplePackage sample = slowerOnNewJulia();
        sample.commit("Start");

        Run first = sample.run("julia-campaign", baseline, "--reports=out");

        assertThat(first.out()).as(first.err()).isEqualTo("FAIL");
        assertThat(first.exitCode()).isOne();
        assertThat(campaign().at("/runs/0/probe/version").stringValue()).startsWith("1.10.");
        JsonNode paired = campaign().at("/comparisons/0/paired");
        Run verdicts = new Run(0, paired.toString(), "");
        assertThat(Stream.of("work", "rest").map(verdicts::verdict)).containsExactly("slower", "same");
        assertThat(folder.resolve("out/julia-investigation.md")).content().contains("src/Sample.jl:5");
        assertThat(new JudgementStore()
                        .list(folder)
                        .getFirst()
                        .judgement()
                        .baseline()
                        .label())
                .startsWith("dev@0.1.0 on Julia 1.10.");

        Run resumed =
                sample.run("julia-campaign", baseline, "--reports=out", "--resume", "--limit=julia.wall.time=100000%");

        assertThat(resumed.out()).as(resumed.err()).isEqualTo("PASS");
        assertThat(reused()).containsExactly(true, true);
        assertThat(campaign().at("/comparisons/0/paired")).isEqualTo(paired);

        sample.write("helper.jl", "error(\"edited\")\n");
        Run edited = sample.run("julia-campaign", baseline, "--candidate=no-such-channel", "--reports=out", "--resume");

        assertThat(edited.err()).contains("edited", "neither an installed juliaup channel");
        assertThat(reused()).containsExactly(false, false);
        assertThat(campaign().findValuesAsString("status"))
                .containsExactlyInAnyOrder("failed", "probe_error", "unavailable");
    }

    @Test
    void theWindowComparesWithAnotherJulia() throws Exception {
        String julia = oldestJulia();
        SamplePackage sample = slowerOnNewJulia().features("feature(:work)", Map.of());
        sample.commit("Start");
        try (WindowDriver window = TrustedWindow.open(sample, folder.resolve(".git/settings"))) {
            window.click("Compare with…");
            window.click("Another Julia…");
            window.awaitText("is the baseline", TrustedWindow.JULIA_PATIENCE);
            window.fill("#search", julia);
            window.robot.push(KeyCode.ENTER);
            window.awaitText("1 of 1 case got slower", TrustedWindow.JULIA_PATIENCE);
            assertThat(window.shownText()).contains("on Julia 1.10.").doesNotContain("Find the commit", "Why?");
        }
    }
}

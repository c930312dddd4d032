package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.bundle.BundleReader;
import perfchecker.core.store.SavedRuns;
import perfchecker.e2e.SamplePackage.Run;
import perfchecker.window.WindowDriver;

/// Providers as real processes: a shell script, and a Julia script in the place of the game.
@DisabledOnOs(OS.WINDOWS)
class ProviderTest {
    private static final String RESULT = """
            {"schema_version": "perfchecker-provider-result/1", "runtime": {"language": "sh"},
             "run_id": "3f0c1a52-5d3e-4b7a-8f19-3a6e2d7c4b90",
             "measurement_definitions": [{"id": "t", "metric": "sh.wall.time", "unit": "s"}],
             "observations": [{"measurement_definition": "t", "metric": "sh.wall.time", "unit": "s", "value": 0.5}]}
            """;
    private static final String WRITE = "cat result.json > \"$PERFCHECKER_OUTPUT\"";

    private static final String GAME = """
            stamp = Libc.strftime("%Y-%m-%dT%H:%M:%SZ", time())
            quality = last(split(only(ARGS), '='))
            quality == "restless" && write("config/quality.toml", read("config/quality.toml", String) * "# edited\\n")
            write(ENV["PERFCHECKER_OUTPUT"], replace(read("live.json", String), "NOW" => stamp, "QUALITY" => quality))
            """;
    private static final String LIVE_RESULT = """
            {"schema_version": "perfchecker-provider-result/1", "suite": "etendu-beautiful-landscape-live",
             "runtime": {"language": "julia", "version": "1.12"}, "started_at": "NOW", "finished_at": "NOW",
             "environment": {"quality_profile": "QUALITY", "width": 640, "height": 480, "resolution_source": "fixed",
               "hardware": {"cpu_name": "c", "gpu_name": "g"}, "scene_sha256": "%s",
               "scene_file_changed_during_run": false, "gpu_timing": "unavailable",
               "physical_presentation": "unavailable", "timing_boundary": "up to SDL_SubmitGPUCommandBuffer"},
             "measurement_definitions": [{"id": "a", "metric": "landscape.cpu.frame", "unit": "ms"},
               {"id": "b", "metric": "landscape.submit_interval.frame", "unit": "ms"}],
             "observations": [{"measurement_definition": "a", "metric": "landscape.cpu.frame", "unit": "ms", "value": 4},
               {"measurement_definition": "b", "metric": "landscape.submit_interval.frame", "unit": "ms", "value": 16}]}
            """.formatted("a".repeat(64));

    @TempDir
    Path folder;

    private Stream<Boolean> passes(String reports) {
        return SavedRuns.below(folder.resolve(reports)).stream()
                .map(saved -> new BundleReader(saved.bundle()).read().passed());
    }

    private static Run provide(SamplePackage sample, String script) {
        return sample.run("provider", "--reports=out", "--timeout=3", "--", "sh", "-c", script);
    }

    @Test
    void onlyAWholeAndFreshResultGivesACompletedBundle() throws Exception {
        var sample = new SamplePackage(folder).write("result.json", "\uFEFF" + RESULT.replace("\n", "\r\n"));

        assertThat(provide(sample, WRITE + "; echo broke >&2; exit 3").err()).contains("exit code 3. broke");
        assertThat(provide(sample, "true").err()).contains("wrote no file");
        assertThat(provide(sample, WRITE + "; sleep 600").err()).contains("did not finish within 3 s");
        assertThat(provide(sample, "head -c 99 result.json > \"$PERFCHECKER_OUTPUT\"")
                        .err())
                .contains("not valid JSON");
        assertThat(provide(sample, WRITE + "; touch -t 202001010000 \"$PERFCHECKER_OUTPUT\"")
                        .err())
                .contains("stale");
        assertThat(sample.cancelOnce(
                        folder.resolve("begun"),
                        "provider",
                        "--reports=out",
                        "--",
                        "sh",
                        "-c",
                        WRITE + "; touch begun; sleep 600"))
                .isEqualTo(130);
        assertThat(passes("out")).containsExactly(false, false, false);

        Run good = provide(sample, WRITE + "; echo \"for $PERFCHECKER_CASE_ID\" >&2");

        assertThat(good.exitCode()).as(good.err()).isZero();
        Path bundle = Path.of(good.out());
        assertThat(new BundleReader(bundle).verify().verified()).isTrue();
        assertThat(bundle.resolve("diagnostics.jsonl")).content().contains("provider.stderr", "for external");
        assertThat(provide(sample, WRITE).err()).contains("`run_id` must be new");
        Schemas.assertValid("run-bundle", bundle.resolve("manifest.json"));
    }

    private SamplePackage game() {
        return new SamplePackage(folder.resolve("game"))
                .source("")
                .write("EtenduGame.toml", "id = \"etendu.beautifullandscape\"\nentrypoint = \"scripts/play.jl\"\n")
                .write(
                        "config/quality.toml",
                        "schema = \"beautiful-landscape-quality/1\"\n[profiles.low]\n[profiles.restless]\n")
                .write("perf/live_provider.jl", "ENV[\"TZ\"] = \"UTC\"\n" + GAME)
                .write("live.json", LIVE_RESULT);
    }

    @Test
    void liveGraphicsAreSavedOnlyUnderTheirContract() {
        SamplePackage game = game();

        assertThat(game.run("live", "--quality=high").err()).contains("no [profiles.high]", "low, restless");
        assertThat(game.run("live", "--quality=restless").err()).contains("changed during the run");
        game.write("live.json", LIVE_RESULT.replace("cpu.frame", "cpu.FPS"));
        assertThat(game.run("live", "--quality=low").err()).contains("`observations[0].metric` must not name");
        assertThat(passes("game")).isEmpty();

        game.write("live.json", LIVE_RESULT);
        assertThat(game.run("live", "--quality=low").out()).startsWith("PERFCHECKER_LIVE_BUNDLE ");
        assertThat(passes("game/perf/results/live")).containsExactly(true);
    }

    @Test
    void theRunsScreenOpensAResultFileAndMeasuresLive() throws Exception {
        SamplePackage game = game();
        game.commit("Start");
        assertThat(game.run("machine", "--label=desk", "--output=perf/desk.json")
                        .exitCode())
                .isZero();
        assertThat(game.run("machine", "--output=perf/desk.json").err()).contains("must name a new file");
        try (WindowDriver window = TrustedWindow.open(game, folder.resolve("settings"))) {
            window.click("#go-runs");
            window.awaitText("Machine desk");
            window.awaitText("Logical processors");
            window.click("Measure live");
            window.click("Quality: low");
            window.awaitText("landscape.cpu.frame", TrustedWindow.JULIA_PATIENCE);
        }
    }
}

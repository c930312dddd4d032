package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.app.Wiring;
import perfchecker.charts.FlameGraph;
import perfchecker.core.compare.Measured;
import perfchecker.core.json.Json;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.profile.ProfileFiles;
import perfchecker.core.profile.Site;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.store.SavedRuns;
import perfchecker.core.store.SuiteReportFolder;
import perfchecker.core.usecase.UseCases;
import perfchecker.e2e.SamplePackage.Run;
import perfchecker.window.WindowDriver;

/// Profiles, with real Julia and real Git.
class ProfileTest {
    private static final Duration JULIA_PATIENCE = Duration.ofMinutes(4);

    @TempDir
    Path folder;

    private static List<String> lines(Run run) {
        assertThat(run.exitCode()).as(run.err()).isZero();
        return run.json()
                .path("sites")
                .valueStream()
                .map(site -> Json.text(site, "file") + ":" + site.path("line").intValue())
                .toList();
    }

    @Test
    void onlyTheLineThatGrewIsNamedThoughAllHaveMoved() {
        String work = "busy(n) = (x = 1.0; for i in 1:n; x = x / 1.0000001 + i; end; x)\n";
        var sample = new SamplePackage(folder, "lib/Sample")
                .source("function work()\n kept = zeros(1000)\n Base.donotdelete(kept, zeros(100))\n return 1\nend\n"
                        + work)
                .scenarios("work");
        sample.commit("Start");
        sample.source("\n\nfunction work()\n kept = zeros(1000)\n Base.donotdelete(kept, zeros(5000))\n return 1\nend\n"
                + work);

        Run grown = sample.run("profile", "--case=work", "--kind=alloc", "--against=HEAD", "--json");

        assertThat(lines(grown)).containsExactly("src/Sample.jl:7");
        assertThat(grown.json().at("/sites/0/value").doubleValue()).isBetween(38_000.0, 41_000.0);
        assertThat(grown.json().at("/sites/0/touched").booleanValue()).isTrue();
        assertThat(grown.json().at("/types/0/type").stringValue()).contains("large array");
    }

    @Test
    void setUpAndSleepAreLeftOutOfProcessorTimeAndWaitingIsInWallTime() {
        var sample = new SamplePackage(folder)
                .source(
                        "busy(n) = (x = 1.0; for i in 1:n; x = x / 1.0000001 + i; end; x)\nrest() = sleep(0.005)\nsetup() = spin(300)");
        sample.commit("Start");
        String[] call = {
            "profile",
            "--setup=n = 200_000 * Sample.setup()",
            "--expr=(Sample.rest(); Sample.busy(n))",
            "--json",
            "--export=out.folded"
        };

        assertThat(lines(sample.run(call))).startsWith("src/Sample.jl:3");
        assertThat(folder.resolve("out.folded")).content().doesNotContain("setup", "PerfCheckerWorker");

        Run wall = sample.run(
                Stream.concat(Stream.of(call), Stream.of("--kind=wall")).toArray(String[]::new));
        assertThat(lines(wall)).startsWith("src/Sample.jl:4");
        assertThat(wall.json().path("total").doubleValue()).isBetween(5e6, 15e6);
    }

    @Test
    void suitesAndCatalogsSaveProfilesThatReachTheReport() throws IOException {
        String work = "using Sample\nperf_workload(state) = Sample.work()";
        var sample = new SamplePackage(folder)
                .source("work() = (Base.donotdelete(sort(rand(2000))); 1)")
                .features(
                        "feature(:cpu; backend = :profile), feature(:memory; backend = :profile_alloc), feature(:lines; backend = :alloc)",
                        Map.of("cpu", work, "memory", work, "lines", work));
        sample.scenarios("work")
                .catalog(SamplePackage.entry(
                        "work", "parameters = {function = \"work\"}\ncollectors = [\"profile\", \"profile_alloc\"]"));

        Run run = sample.run("run");
        assertThat(run.out()).as(run.err()).isEqualTo("EXECUTED");
        Path bundle = new SuiteReportFolder(folder.resolve("perf/results")).latestBundle();
        assertThat(ProfileFiles.read(bundle))
                .hasSize(3)
                .allSatisfy(profile ->
                        assertThat(Site.byLine(profile).getFirst().title()).endsWith("src/Sample.jl:3"));
        sample.run("report", "--bundle=" + bundle, "--html=report.html");
        assertThat(folder.resolve("report.html")).content().contains("cpu · dev@0.1.0", "<title>work ");

        assertThat(sample.run("run", "--catalog=perf/scenarios.toml", "--reports=out")
                        .exitCode())
                .isZero();
        assertThat(SavedRuns.scenarios(folder.resolve("out")))
                .flatMap(Measured::profiles)
                .extracting(profile -> Site.byLine(profile).getFirst().title())
                .containsExactly("src/Sample.jl:3", "src/Sample.jl:3");
        assertThat(sample.digests().keySet()).noneMatch(file -> file.toString().endsWith(".mem"));
    }

    @Test
    void theDemoGoesFromItsSlowerRowToTheGuiltyLineInOneClick() throws Exception {
        var folders = new UserFolders(
                folder.resolve("settings"),
                UserFolders.under(SamplePackage.HOME).cache());
        UseCases useCases = Wiring.useCases(folders);
        JudgeRequest demo = useCases.demo().create();

        try (var window = new WindowDriver(useCases, folders)) {
            window.start(demo.root(), demo);
            window.awaitText("got slower", JULIA_PATIENCE);

            window.click("Why?");

            window.awaitText("Open in editor", JULIA_PATIENCE);
            String place = window.robot.lookup("#source-place").queryLabeled().getText();
            int line = Integer.parseInt(place.replace("src/wrap.jl:", ""));
            assertThat(Files.readAllLines(demo.root().resolve("src/wrap.jl")).get(line - 1))
                    .contains("wrapped *=");
            window.await(
                    "the highlighted line",
                    () -> window.robot.lookup(".marked-line").tryQuery().isPresent());

            window.click("Flame graph");
            window.fill("#frame-search", "wrap_lines");
            window.awaitText("of the total runs through a match");
            FlameGraph graph = window.robot.lookup(".flame-graph").query();
            window.robot.interact(graph::requestFocus);
            window.robot
                    .push(KeyCode.DOWN)
                    .push(KeyCode.DOWN)
                    .push(KeyCode.DOWN)
                    .push(KeyCode.ENTER);
            assertThat(graph.selected.get().orElseThrow().level()).isEqualTo(2);
            window.click("Functions");
            window.awaitText("Called by");
        }
    }
}

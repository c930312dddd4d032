package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.app.Wiring;
import perfchecker.core.cases.Catalog;
import perfchecker.core.settings.UserFolders;
import perfchecker.window.WindowDriver;

/// From a test to the line to fix, in the window, with real Julia.
class InvestigateWindowTest {
    private static final Duration JULIA_PATIENCE = Duration.ofMinutes(4);

    @Test
    void aTestBecomesAScenarioWhoseProblemIsShownOnItsLine(@TempDir Path folder) throws Exception {
        var sample = new SamplePackage(folder.resolve("Sample é"))
                .source("rate = 2\nscaled(xs) = sum(x * rate for x in xs)");
        sample.write("test/runtests.jl", """
                using Sample, Test
                @testset "scaling" begin
                    xs = collect(1:1000)
                    unrelated = error("never needed")
                    @test Sample.scaled(xs) == 1001000
                end
                """);
        sample.write("test/broken.jl", "x = 1\ny = (\nend\n");
        String catalog = "# Mine\r\nschema_version = \"perfchecker-scenario-catalog/1\"\r\n";
        sample.write(Catalog.USUAL_PATH, catalog).commit("Start");
        var folders = new UserFolders(
                folder.resolve("settings"),
                UserFolders.under(SamplePackage.HOME).cache());
        try (var window = new WindowDriver(Wiring.useCases(folders), folders)) {
            window.start(sample.root, null);
            window.click("Skip the set-up");
            window.click("#go-investigate");
            window.click("Propose some from the tests");
            window.awaitText("Sample.scaled(xs)", JULIA_PATIENCE);
            assertThat(window.shownText()).contains("test/broken.jl:2: This is not valid Julia");

            window.click("Make a draft");
            window.awaitText("outcome == 1001000", JULIA_PATIENCE);
            assertThat(window.shownText()).contains("xs = collect(1:1000)").doesNotContain("never needed");
            window.click("Discard");
            window.click("Not now");
            window.click("Try it");
            window.click("Trust and run");
            window.awaitText("Its check passed", JULIA_PATIENCE);
            assertThat(sample.root.resolve("perf/scaling.jl")).doesNotExist();

            window.fill("#draft-parameters", "{\"n\": 3}");
            sample.write(Catalog.USUAL_PATH, catalog + "# Edited\r\n");
            window.click("Adopt");
            window.click("Read again");
            window.awaitEnabled("Adopt", JULIA_PATIENCE);
            window.click("Adopt");
            window.awaitText("Not measured");
            assertThat(sample.root.resolve(Catalog.USUAL_PATH))
                    .content()
                    .startsWith(catalog + "# Edited\r\n")
                    .contains("\"n\" = 3");

            window.click("#measure");
            window.awaitText("· correct", JULIA_PATIENCE);
            window.click("#diagnose");
            window.awaitText("reads rate, a global that is neither const nor typed", JULIA_PATIENCE);
            window.click("What to do");
            window.click("Show src/Sample.jl:4");
            window.awaitText("scaled(xs) = sum(x * rate for x in xs)");
        }
    }
}

package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static perfchecker.e2e.TrustedWindow.JULIA_PATIENCE;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.window.WindowDriver;

/// The Tests screen, with real Julia.
class TestsWindowTest {
    @TempDir
    Path folder;

    @Test
    void itemsAreFilteredRunAndListedAgainAfterAnEdit() throws Exception {
        var sample = new SamplePackage(folder)
                .source("work() = 1")
                .write("test/broken.jl", "\nf(x)) = 1\n")
                .write("test/items.jl", """
                        @testitem "holds" tags=[:fast] begin
                            @test Sample.work() == 1
                        end
                        @testitem "breaks" begin
                            @test Sample.work() == 2
                        end
                        """);
        sample.commit("Start");
        try (WindowDriver window = TrustedWindow.open(sample, folder.resolve(".git/settings"))) {
            window.click("#go-tests");
            window.awaitText("2 test items", JULIA_PATIENCE);
            window.awaitText("test/broken.jl:2: The file does not parse");

            toggleOnlyTag(window, "With tags");
            window.click("Run shown");
            window.awaitText("1 of 1 correct", JULIA_PATIENCE);
            assertThat(window.shownText()).contains("No budget was compared.").doesNotContain("breaks\n");

            toggleOnlyTag(window, "With tags (1)");
            window.click("breaks");
            window.awaitText("test/items.jl:4");
            window.click("Run selected");
            window.awaitText("1 of 2 failed", JULIA_PATIENCE);
            window.awaitText("Evaluated: 1 == 2");

            sample.write("test/broken.jl", "@testitem \"mended\" begin end\n");
            window.awaitText("mended", JULIA_PATIENCE);
            assertThat(window.shownText()).contains("Correct before an edit").doesNotContain("does not parse");
        }
    }

    private static void toggleOnlyTag(WindowDriver window, String menu) {
        window.click(menu);
        window.robot.clickOn(".check-menu-item");
    }
}

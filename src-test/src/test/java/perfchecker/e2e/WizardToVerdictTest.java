package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import javafx.scene.control.TableView;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.app.Wiring;
import perfchecker.core.judge.Row;
import perfchecker.core.settings.UserFolders;
import perfchecker.window.WindowDriver;

/// The main job in the window, with real Julia and real Git.
class WizardToVerdictTest {
    private static final Duration JULIA_PATIENCE = Duration.ofMinutes(4);

    @Test
    void aTypedCallBecomesAScenarioAndItsSlowdownIsFound(@TempDir Path folder) throws Exception {
        var sample = new SamplePackage(folder.resolve("Sample é")).source("work(n) = spin(n)");
        sample.commit("Start");
        sample.git("tag", "v0.1.0");
        sample.source("work(n) = spin(2n)").commit("Do the work twice");
        var folders = new UserFolders(
                folder.resolve("settings"),
                UserFolders.under(SamplePackage.HOME).cache());

        try (var window = new WindowDriver(Wiring.useCases(folders), folders)) {
            window.start(sample.root, null);
            window.click("Continue");
            window.fill("#setup", "n = 100");
            window.fill("#call", "Sample.work(n)");
            window.click("Continue");
            window.awaitText("Just Julia", JULIA_PATIENCE);
            window.click("Continue");
            window.awaitText("Write 2 files");
            assertThat(window.shownText()).contains("Sample.work(n)", "[[scenarios]]", "No Julia project is changed");
            assertThat(sample.root.resolve("perf")).doesNotExist();

            window.click("Write 2 files");
            window.awaitText("1 scenario");
            window.click("#compare");
            window.click("v0.1.0");
            window.click("Trust and run");
            window.awaitText("ed: Comparing", JULIA_PATIENCE);

            assertThat(window.shownText()).contains("1 of 1 case got slower", "Result not checked", "Find the commit");
            TableView<Row> verdicts = window.robot.lookup("#verdicts").queryTableView();
            assertThat(verdicts.getItems().getFirst().estimate().ratio()).isBetween(1.7, 2.3);
            window.awaitText("Drag or scroll to zoom");
            window.click("Source");
            window.awaitText("Sample.work(n)");
        }
    }
}

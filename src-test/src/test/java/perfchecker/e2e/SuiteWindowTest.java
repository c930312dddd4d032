package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.scene.Parent;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.TreeTableView;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.app.Wiring;
import perfchecker.app.window.runs.Picture;
import perfchecker.core.json.Json;
import perfchecker.core.settings.SuiteSettings;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.store.SuiteReportFolder;
import perfchecker.core.suite.UiConfig;
import perfchecker.window.WindowDriver;
import tools.jackson.databind.JsonNode;

/// The Suite and Runs screens, with real Julia and real Git.
class SuiteWindowTest {
    private static final Duration JULIA_PATIENCE = TrustedWindow.JULIA_PATIENCE;

    @TempDir
    Path folder;

    private WindowDriver open(SamplePackage sample) throws TimeoutException {
        WindowDriver window = TrustedWindow.open(sample, folder.resolve("settings"));
        window.click("#go-suite");
        return window;
    }

    @Test
    void aSuiteIsReorderedSavedRunAndPlotted() throws Exception {
        String work = "using Sample\nperf_workload(state) = Sample.work()";
        var sample = new SamplePackage(folder.resolve("Sample é"))
                .source("work() = spin(100)")
                .features(
                        "feature(:alpha), feature(:beta), feature(:gamma)",
                        Map.of("alpha", work, "beta", work, "gamma", work))
                .write(
                        UiConfig.USUAL_PATH,
                        "{\"schema_version\":\"perfchecker-ui-config/1\",\"selection\":{\"run_ids\":[]},\"mine\":1}");
        sample.commit("Start");
        sample.git("tag", "v0.0.9");
        sample.source("work() = spin(200)");
        Path config = sample.root.resolve(UiConfig.USUAL_PATH);

        try (WindowDriver window = open(sample)) {
            window.awaitText("Run 0 selected", JULIA_PATIENCE);
            window.click("Select");
            window.click("All");
            window.click("Targets…");
            window.awaitText("All tags", JULIA_PATIENCE);
            window.click("v0.0.9");
            window.awaitText("Run 6 selected", JULIA_PATIENCE);

            window.click("beta");
            // The headless pointer carries no modifier keys.
            TreeTableView<?> tree = window.robot.lookup("#suite-tree").query();
            window.robot.interact(() -> tree.getSelectionModel().selectIndices(5, 9));
            window.dragAbove("beta", "alpha");
            assertThat(features(window)).containsExactly("beta", "gamma", "alpha");
            window.robot.push(KeyCode.ALT, KeyCode.DOWN);
            assertThat(features(window)).containsExactly("alpha", "beta", "gamma");
            window.shortcut(KeyCode.Z);
            assertThat(features(window)).containsExactly("beta", "gamma", "alpha");

            window.click("More");
            window.click("Comparison policies…");
            window.click("New policy…");
            window.click("Apply");
            window.awaitText("needs an `id`");
            window.fill("#name", "since");
            window.click("#baselines-v0.0.9");
            window.click("#candidates-dev@0.1.0");
            window.click("Apply");

            Files.writeString(config, Files.readString(config) + "\n");
            window.click("Save");
            window.click("Overwrite it");
            window.await("the saved file", () -> UiConfig.read(config).runIds().size() == 6);
            assertThat(config).content().contains("\"mine\": 1", "\"since\"", "\"revision\": \"v0.0.9\"");

            window.click("Run 6 selected");
            window.awaitText("Median and middle half", JULIA_PATIENCE);
            window.click("Changes");
            window.awaitText("v0.0.9 → dev@0.1.0");
            window.click("Distributions");
            window.awaitText("Drag or scroll to zoom");
            window.click("#go-suite");
            window.awaitText("Measured");
        }
        JsonNode result =
                Json.read(sample.root.resolve(SuiteSettings.DEFAULT_REPORTS).resolve("suite-result.json"));
        assertThat(result.path("runs").valueStream().map(run -> Json.text(run, "feature")))
                .containsExactly("beta", "gamma", "beta", "gamma", "alpha", "alpha");
        assertThat(sample.git("status", "--porcelain")).doesNotContain("results");
        assertThat(sample.run("plan", "--config=" + config).out()).contains("— 6 runs");
    }

    @Test
    void aNetworkCheckIsAddedToAFeatureAndRun() throws Exception {
        var sample = new SamplePackage(folder.resolve("Sample"))
                .source("")
                .features("feature(:talk)", Map.of("talk", "perf_workload(state) = (bytes_sent = 2048,)"));
        sample.commit("Start");
        Path config = sample.root.resolve(UiConfig.USUAL_PATH);
        try (WindowDriver window = open(sample)) {
            window.awaitText("Run 1 selected", JULIA_PATIENCE);
            window.click("More");
            window.click("Network checks…");
            window.click("#talk-network");
            window.await(
                    "the tick",
                    () -> window.robot
                            .lookup("#talk-network")
                            .queryAs(CheckBox.class)
                            .isSelected());
            window.click("Apply");
            window.awaitText("Run 2 selected", JULIA_PATIENCE);
            window.click("Save");
            window.await("the saved file", () -> Files.exists(config));
        }
        assertThat(sample.run("run", "--config=" + config).out()).isEqualTo("EXECUTED");
        assertThat(sample.root.resolve("perf/results/version-series.json"))
                .content()
                .contains("\"feature\":\"talk_network\"", "\"median\":2048.0");
    }

    /// From top to bottom.
    private static List<String> features(WindowDriver window) {
        return WindowDriver.onFx(() -> {
            Parent tree = window.robot.lookup("#suite-tree").queryParent();
            tree.layout();
            return window.robot.lookup(".tree-table-cell").queryAllAs(Labeled.class).stream()
                    .filter(cell -> cell.getParent().isVisible()
                            && Stream.of("alpha", "beta", "gamma").anyMatch(name -> name.equals(cell.getText())))
                    .sorted(Comparator.comparingDouble(
                            cell -> cell.localToScene(0, 0).getY()))
                    .map(Labeled::getText)
                    .toList();
        });
    }

    @Test
    void aReportFolderOpensWithoutAPackageAndDamageIsNamed() throws Exception {
        var sample = new SamplePackage(folder.resolve("Sample"))
                .source("")
                .features("feature(:work)", Map.of("work", "perf_workload(state) = 1"));
        Path reports = folder.resolve("reports");
        sample.run("run", "--reports=" + reports);
        Path first = new SuiteReportFolder(reports).latestBundle();
        sample.run("run", "--reports=" + reports);
        UserFolders folders = UserFolders.under(folder.resolve("home"));

        try (var window = new WindowDriver(Wiring.useCases(folders), folders)) {
            window.start(reports, null);
            window.awaitText("Median and middle half");
            WindowDriver.onFx(
                            () -> Picture.of(window.robot.lookup(".curve-chart").query()))
                    .save(folder.resolve("plot.png"));
            assertThat(ImageIO.read(folder.resolve("plot.png").toFile()).getWidth())
                    .isGreaterThan(500);

            window.click("Compare with another run");
            window.awaitText("Choose the baseline");
            window.robot.interact(() -> window.robot
                    .lookup("#baseline-run")
                    .queryComboBox()
                    .getSelectionModel()
                    .selectFirst());
            window.awaitText("sample/Sample/work");

            Files.writeString(first.resolve("observations.jsonl"), "");
            window.robot.interact(() -> window.robot
                    .lookup("#saved-run")
                    .queryComboBox()
                    .getSelectionModel()
                    .selectLast());
            window.awaitText("observations.jsonl has changed");
        }
    }
}

package perfchecker.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.Clipboard;
import org.junit.jupiter.api.Test;
import perfchecker.charts.DistributionChart;
import perfchecker.core.bisect.BisectRequest;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.measure.Metric;
import perfchecker.core.plot.Span;

class ResultsTest extends WindowFixture {
    @Test
    void theWorstRowLeadsAndEachRowShowsItsEvidence() {
        openOnVerdict();
        TableView<Row> table = window.robot.lookup("#verdicts").queryTableView();
        assertThat(table.getItems())
                .extracting(row -> row.id().id())
                .containsExactly("broken_case", "tokenize", "tokenize", "wrap", "render");
        window.awaitText("1.76 µs\n2.50 µs\n+42.0%\nSlower");

        window.click("+42.0%");
        window.click("Source");
        window.awaitText("function tokenize(p)");
        window.click("Provenance");
        window.awaitText("Processor\nleft core\nright core");
        window.click("broken_case");
        window.awaitText("perf/cases.jl:7: verify returned false");
        assertThat(window.shownText()).contains("Wrong result").doesNotContain("Find the commit");
    }

    @Test
    void theReportCanBeCopiedForAPullRequest() {
        openOnVerdict();
        window.click("Report");
        window.click("Copy as Markdown");

        assertThat(WindowDriver.onFx(() -> Clipboard.getSystemClipboard().getString()))
                .contains("tokenize", "| +42.0% |");
    }

    @Test
    void theDistributionsAnswerHoverAndZoom() {
        openOnVerdict();
        window.click("+42.0%");
        window.awaitText("v1.0.0 · 600 samples");
        DistributionChart chart = window.robot.lookup(".value-chart").query();
        Span whole = WindowDriver.onFx(chart::shown);

        window.robot.moveTo(chart).moveBy(5, 0);
        window.awaitText("\nwork tree: ");
        window.robot.drag().dropBy(150, 20);
        window.await("a narrower axis", () -> chart.shown().length() < whole.length() / 2);
        window.click("Reset zoom");

        assertThat(WindowDriver.onFx(chart::shown)).isEqualTo(whole);
    }

    @Test
    void findTheCommitNarrowsTheRangeAndEndsOnTheDiff() {
        openOnVerdict();
        var release = new AtomicBoolean();
        workbench.duringJob = job -> InMemoryWorkbench.waitUntil(
                () -> release.get() || job.cancellation().isRequested());

        window.click("+42.0%");
        window.click("Find the commit");
        window.awaitText("Narrowed to 6 commits");
        release.set(true);

        window.awaitText("+f(x) = String.(split(x))");
        assertThat(window.shownText()).contains("Found the commit", "Change 7");
        assertThat(workbench.bisections)
                .containsExactly(new BisectRequest(
                        root,
                        Examples.COMMITS.getFirst().hash(),
                        Examples.COMMITS.getLast().hash(),
                        "tokenize",
                        null,
                        Metric.TIME,
                        MeasureOptions.DEFAULTS));
    }

    @Test
    void everyColumnStaysInViewAsTheWindowIsResized() {
        openOnVerdict();
        TableView<Row> table = window.robot.lookup("#verdicts").queryTableView();

        for (int width : new int[] {1920, 1280, 1024, 1300, 1920}) {
            window.robot.interact(() -> table.getScene().getWindow().setWidth(width));
            window.robot.interact(() -> table.getScene().snapshot(null));

            assertThat(table.getColumns().stream()
                            .mapToDouble(TableColumn::getWidth)
                            .sum())
                    .isBetween(table.getWidth() - 20, table.getWidth());
        }
    }

    @Test
    void theHistoryOpensAnOlderComparisonWithoutMeasuring() {
        workbench.saved.add(new SavedJudgement(Path.of("new"), Examples.judgement("v1.0.0", false)));
        workbench.saved.add(new SavedJudgement(Path.of("old"), Examples.judgement("v0.9.0", true)));
        openTrusted();
        window.awaitText("No commit since the last verdict.");

        window.click("v0.9.0 → work tree");

        window.awaitText("Cancelled with 4 of 4 cases decided");
        assertThat(workbench.comparisons).isEmpty();
    }
}

package perfchecker.window;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import perfchecker.core.Progress;
import perfchecker.core.UserError;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Expression;
import perfchecker.core.cases.Scenario;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.Verdict;
import perfchecker.core.measure.Metric;
import perfchecker.core.usecase.SetUpPackage.FileChange;

class ComparingTest extends WindowFixture {
    @Test
    void aSearchedRefBecomesTheBaseline() {
        openTrusted();
        window.click("#compare");
        window.click("Also time precompiling, loading and the first call");
        window.fill("#search", "FAST");
        window.robot.push(KeyCode.ENTER);

        window.awaitText("feature/fast_path → work tree · Tolerance");
        assertThat(workbench.comparisons).singleElement().satisfies(request -> {
            assertThat(request.baseline()).isEqualTo("feature/fast_path");
            assertThat(request.latency()).isTrue();
        });
    }

    @Test
    void aFailureNamesItsCauseAndShowsNoOlderVerdictInItsPlace() {
        openOnVerdict();
        workbench.duringJob = _ -> {
            throw new UserError("There is no revision HEAD~99");
        };
        window.shortcut(KeyCode.ENTER);
        window.fill("#search", "HEAD~99");
        window.robot.push(KeyCode.ENTER);

        window.awaitText("There is no revision HEAD~99");
        assertThat(workbench.comparisons.getLast().baseline()).isEqualTo("HEAD~99");
        assertThat(window.shownText()).contains("Last verdict").doesNotContain("Exception");
    }

    @Test
    void aLiveRowFollowsTheMeasurement() {
        var ratios = new LinkedBlockingQueue<Double>();
        workbench.duringJob = job -> {
            while (!job.cancellation().isRequested()) {
                InMemoryWorkbench.waitUntil(
                        () -> !ratios.isEmpty() || job.cancellation().isRequested());
                Row row = Examples.row(
                        "tokenize", Metric.TIME, Verdict.UNDECIDED, requireNonNullElse(ratios.poll(), 1.0));
                job.progress().accept(new Progress.Measuring("Pair", 0.4, null, List.of(row)));
            }
        };
        window.start(root, InMemoryWorkbench.request(root));

        ratios.add(1.31);
        window.awaitText("+31.0%");
        ratios.add(1.25);
        window.awaitText("+25.0%");

        assertThat(window.shownText()).doesNotContain("+31.0%");
        window.click("Cancel");
    }

    @Test
    void aFloodOfProgressIsGatheredAndCancelStopsTheJob() {
        List<Row> provisional = List.of(Examples.row("tokenize", Metric.TIME, Verdict.UNDECIDED, 1.31));
        var updates = new AtomicInteger();
        var flood = new AtomicBoolean();
        workbench.duringJob = job -> {
            InMemoryWorkbench.waitUntil(() -> flood.get() || job.cancellation().isRequested());
            for (int line = 1; line <= 20_000; line++) {
                job.log().accept("line " + line);
                job.progress().accept(new Progress.Measuring("Pair " + line, 0.4, Duration.ofSeconds(9), provisional));
            }
            InMemoryWorkbench.waitUntil(job.cancellation()::isRequested);
        };
        window.start(root, InMemoryWorkbench.request(root));
        window.awaitText("Measuring…");
        Label activity = window.robot.lookup("#job-activity").query();
        window.robot.interact(() -> activity.textProperty().subscribe((_, _) -> updates.incrementAndGet()));
        assertThat(window.robot.lookup(".progress-bar").<ProgressBar>query().isIndeterminate())
                .isFalse();

        flood.set(true);
        window.awaitText("Pair 20000");
        window.awaitText("+31.0%");
        window.click("Log");
        window.awaitText("line 20000");

        assertThat(updates.get()).isLessThan(20);
        assertThat(window.shownText()).contains("about 9 s left");
        assertThat(window.robot.lookup(".log").queryListView().getItems()).hasSize(1_000);
        window.click("Cancel");
        window.awaitText("Cancelled with 4 of 4 cases decided");
    }

    @Test
    void closingTheWindowCancelsItsJob() {
        workbench.duringJob = job -> InMemoryWorkbench.waitUntil(job.cancellation()::isRequested);
        window.start(root, InMemoryWorkbench.request(root));
        window.awaitText("Measuring…");

        window.close();

        assertThat(workbench.saved.getFirst().judgement().cancelled()).isTrue();
    }

    @Test
    void aQuickExpressionIsMeasuredAndThenSaved() {
        openTrusted();
        window.fill("#setup", "text = \"a b\"\nn = 2");
        window.fill("#call", "Words.wrap(text, n)");
        window.click("Measure against…");
        window.click("v1.0.0");
        window.awaitText("Finished: Comparing");
        assertThat(workbench.comparisons.getFirst().expression())
                .isEqualTo(new Expression("text = \"a b\"\nn = 2", "Words.wrap(text, n)"));

        window.click("Overview");
        window.click("Save as scenario…");
        window.awaitText("wrap.jl");
        window.fill("#scenario-name", "");
        window.awaitText("A scenario needs a name");
        window.fill("#scenario-name", "narrow");
        window.click("Write these files");

        window.awaitText("Saved “narrow”");
        assertThat(workbench.written).extracting(FileChange::file).containsExactly(root.resolve("perf/narrow.jl"));
    }

    @Test
    void savesDuringAJobGiveOneMoreComparison() {
        var release = new AtomicBoolean();
        workbench.duringJob = job -> InMemoryWorkbench.waitUntil(
                () -> release.get() || job.cancellation().isRequested());
        openTrusted();
        window.click("Watch for saves");
        window.await("the watcher", () -> workbench.onSave.get() != null);

        IntStream.range(0, 3).forEach(_ -> workbench.onSave.get().run());
        window.awaitText("Measuring now");
        release.set(true);
        window.await("two comparisons", () -> workbench.saved.size() == 2);
        window.click("Watch for saves");

        window.await("the watcher to stop", () -> workbench.onSave.get() == null);
        assertThat(workbench.comparisons).hasSize(2);
    }

    @Test
    void twoImplementationsAreComparedWithEachOther() {
        for (String implementation : List.of("loop", "simd")) {
            workbench.scenarios.add(new Scenario(
                    new CaseId("sum", implementation),
                    root,
                    "make_case",
                    Map.of(),
                    List.of(),
                    List.of(),
                    false,
                    List.of()));
        }
        openTrusted();

        window.click("Compare implementations");

        window.awaitText("Finished: Comparing loop → simd");
        assertThat(workbench.comparisons.getFirst().implementations()).containsExactly("loop", "simd");
    }

    @Test
    void settingsAreCheckedAndThenReachTheNextComparison() {
        openTrusted();
        window.click("Settings");
        window.fill("#threads", "4");
        window.fill("#tolerance", "five");
        window.click("Save");
        window.awaitText("Tolerance must be a number from 0 to 99, not “five”");
        assertThat(workbench.load().forFolder(root).options()).isEqualTo(MeasureOptions.DEFAULTS);

        window.fill("#tolerance", " 2,5 %");
        window.click("Save");
        window.awaitText("All is saved");
        window.shortcut(KeyCode.R);

        window.awaitText("Finished: Comparing");
        assertThat(workbench.comparisons.getFirst().options())
                .isEqualTo(new MeasureOptions(0.025, null, Duration.ofMinutes(2), 4, null, null));
    }
}

package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.AtomicFiles;
import perfchecker.core.Folders;
import perfchecker.core.TextFiles;
import perfchecker.core.json.Json;
import perfchecker.core.source.PackageFolder;
import perfchecker.core.store.JudgementStore;
import perfchecker.core.store.SavedRuns;
import perfchecker.core.usecase.Notebooks;
import perfchecker.window.WindowDriver;

/// New notebooks in the window, under the Pluto of the project that `PERFCHECKER_TEST_PLUTO_PROJECT` names.
class RealPlutoTest {
    private static final String STATUS = ".workbench.status";
    private static final String IDLE =
            "document.querySelector('.workbench.status') !== null && !document.querySelector('pluto-cell.running, pluto-cell.queued')";

    @TempDir
    Path folder;

    private SamplePackage sample;
    private SessionBench bench;

    @BeforeEach
    void createPackage() {
        sample = new SamplePackage(folder.resolve("Sample é"));
        SessionBench.copyProject("PERFCHECKER_TEST_PLUTO_PROJECT", sample, Notebooks.ENVIRONMENT);
        sample.source("work() = spin(100)").scenarios("work");
        bench = new SessionBench(folder.resolve("settings")).trusting(sample.root);
    }

    @Test
    void aSuiteIsLaunchedSavedCancelledAndStopped() throws Exception {
        Path sign = folder.resolve("worker.pid");
        String endless = "perf_workload(state) = (write(raw\"%s\", string(getpid())); sleep(600))".formatted(sign);
        sample.features(
                "feature(:quick), feature(:endless)",
                Map.of("quick", "using Sample\nperf_workload(state) = Sample.work()", "endless", endless));
        sample.commit("Start");
        String workload = "bond[def=workload] select";

        try (WindowDriver window = bench.open(sample.root, bench.notebooks)) {
            NotebookPage page = openNew(window, Notebooks.Kind.SUITE);
            page.choose(workload, "quick");
            page.awaitText(".workbench", "1 of 2 selected");
            page.await(IDLE, "true");
            assertThat(jobs("suite")).isEmpty();

            press(page, "launch");
            page.awaitText(".workbench.tables", "Medians");
            page.awaitText(STATUS, "Completed.");
            page.await("document.querySelector('.workbench.plots svg') !== null", "true");
            page.awaitText("pluto-tree", "julia.wall.time");
            assertThat(SavedRuns.below(sample.root.resolve("perf/results"))).hasSize(1);
            press(page, "save");
            page.awaitText(STATUS, "Saved in");
            assertThat(SavedRuns.below(sample.root.resolve("perf/reports"))).hasSize(1);

            page.run("document.body.id = 'before'; location.reload()");
            page.await("document.body?.id !== 'before' && " + IDLE, "true");
            page.choose(workload, "endless");
            page.awaitText(".workbench .scroll", "Sampleendless");
            page.await(
                    "!document.querySelector('.workbench .scroll').textContent.includes('quick') && " + IDLE, "true");
            assertThat(jobs("suite")).hasSize(1);

            ProcessHandle cancelled = launchUntilMeasuring(page, sign);
            press(page, "cancel");
            page.awaitText(STATUS, "Cancelled.");
            assertThat(cancelled.isAlive()).isFalse();

            ProcessHandle stopped = launchUntilMeasuring(page, sign);
            List<ProcessHandle> julias = ProcessHandle.current()
                    .descendants()
                    .filter(process -> process.info().command().orElse("").contains("julia"))
                    .toList();
            window.click("Stop session");
            window.awaitText("The session is stopped", SessionBench.JULIA_PATIENCE);
            assertThat(julias).contains(stopped).noneMatch(ProcessHandle::isAlive);
            assertThat(jobs("suite").stream()
                            .map(job -> Json.read(job.resolve("job.json"))
                                    .path("exit_code")
                                    .intValue()))
                    .containsExactlyInAnyOrder(0, 130, 130);
        }
        assertThat(TextFiles.read(sample.root.resolve("perf/notebooks/new.jl"))).doesNotContain(folder.toString());
    }

    @Test
    void anInvestigationRunsAScenarioAndTheEditorSavesWhatIsTyped() throws Exception {
        sample.commit("Start");

        try (WindowDriver window = bench.open(sample.root, bench.notebooks)) {
            NotebookPage page = openNew(window, Notebooks.Kind.INVESTIGATION);
            press(page, "launch");
            page.awaitText(".workbench.tables", "Medians");
            assertThat(SavedRuns.below(sample.root.resolve("perf/results"))).hasSize(1);

            page.await(IDLE, "true");
            page.click("pluto-cell button.add_cell.before");
            page.await("document.activeElement.className", "cm-content");
            window.robot.interact(() -> window.robot.lookup(".web-view").query().requestFocus());
            window.robot.write("mine = 6 * 7007");
            page.awaitText("pluto-cell.code_differs", "mine = 6 * 7007");
            window.robot.push(KeyCode.SHIFT, KeyCode.ENTER);
            page.awaitText("pluto-output", "42042");
            assertThat(TextFiles.read(sample.root.resolve("perf/notebooks/new.jl")))
                    .contains("\nmine = 6 * 7007\n");

            ProcessHandle.current()
                    .children()
                    .filter(process -> process.info().commandLine().orElse("").contains(folder.toString()))
                    .forEach(ProcessHandle::destroyForcibly);
            window.awaitText("Pluto has crashed");
            window.click("Try again");
            page.awaitText(STATUS, "Showing the last completed job");
            assertThat(jobs("investigation")).hasSize(1);
            window.click("Close");
        }
    }

    private NotebookPage openNew(WindowDriver window, Notebooks.Kind kind) {
        Path root = PackageFolder.locate(sample.root);
        Path file = root.resolve("perf/notebooks/new.jl");
        bench.notebooks.create(kind, root, file);
        if (kind == Notebooks.Kind.INVESTIGATION) {
            // As an editor on Windows may save it.
            AtomicFiles.writeString(file, "\uFEFF" + TextFiles.read(file).replace("\n", "\r\n"));
        }
        window.click("#go-notebooks");
        window.click(Path.of("perf/notebooks/new.jl").toString());
        var page = new NotebookPage(window);
        page.awaitText(STATUS, "Nothing has been launched.");
        page.await(IDLE, "true");
        assertThat(page.run("document.querySelector('pluto-cell.errored')?.textContent ?? ''"))
                .isEmpty();
        return page;
    }

    private static void press(NotebookPage page, String button) {
        page.await(IDLE, "true");
        page.click(".workbench button[name=" + button + "]");
    }

    private static ProcessHandle launchUntilMeasuring(NotebookPage page, Path sign) throws IOException {
        Files.writeString(sign, "");
        press(page, "launch");
        page.awaitText(STATUS, "Running for");
        SessionBench.awaitPart(() -> Files.size(sign) > 0 ? "measuring" : "", "measuring");
        return ProcessHandle.of(Long.parseLong(Files.readString(sign))).orElseThrow();
    }

    private List<Path> jobs(String kind) throws IOException {
        return Folders.children(sample.root.resolve(JudgementStore.HISTORY_PATH).resolve("notebook-" + kind));
    }
}

package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.advisor.ScriptedServer;
import perfchecker.app.Wiring;
import perfchecker.core.AtomicFiles;
import perfchecker.core.Sha256;
import perfchecker.core.TextFiles;
import perfchecker.core.cases.Catalog;
import perfchecker.core.json.Json;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.settings.FolderSettings;
import perfchecker.core.settings.Settings;
import perfchecker.core.settings.SettingsFile;
import perfchecker.core.settings.UserFolders;
import perfchecker.window.WindowDriver;

/// An agent's fix in the window, with a real stdio server, real Git and real Julia.
class ReviewWindowTest {
    private static final Duration PATIENCE = Duration.ofMinutes(5);
    private static final String WRAP = "src/wrap.jl";

    private UserFolders folders;
    private Path root;
    private ScriptedServer server;
    private String slow;
    private String fast;

    @BeforeEach
    void createDemo(@TempDir Path folder) {
        folders = new UserFolders(
                folder.resolve("settings"),
                UserFolders.under(SamplePackage.HOME).cache());
        root = Wiring.useCases(UserFolders.under(folder)).demo().create().root();
        new SettingsFile(folders)
                .update(all -> new Settings(
                        null, all.cacheLimitBytes(), Map.of(root, new FolderSettings(true, MeasureOptions.DEFAULTS))));
        slow = TextFiles.read(root.resolve(WRAP));
        fast = slow.replace("wrapped = \"\"", "wrapped = IOBuffer()")
                .replaceAll("wrapped \\*= (.*)", "print(wrapped, $1)")
                .replace("return wrapped", "return String(take!(wrapped))");
        server = new ScriptedServer(folder.resolve("server"))
                .replies("Print into a buffer.")
                .writes(Map.of(WRAP, fast));
    }

    @Test
    void adviceBecomesAFixThatIsMeasuredAppliedAndRestoredAfterARestart() throws TimeoutException {
        // An uncommitted edit, which also leaves one case to measure.
        Path catalog = root.resolve(Catalog.USUAL_PATH);
        String oneCase = TextFiles.read(catalog).replaceFirst("(?s)\\[\\[scenarios]].*(\\[\\[scenarios]])", "$1");
        AtomicFiles.writeString(catalog, oneCase);
        String index = Sha256.of(root.resolve(".git/index"));

        try (WindowDriver window = openAdvisor()) {
            prepare(window);
            window.awaitText("+    wrapped = IOBuffer()");
            assertThat(root.resolve(WRAP)).hasContent(slow);

            window.click("#review-verify");
            window.awaitText("ed: Verifying", PATIENCE);
            assertThat(window.shownText()).containsPattern("Correct, [\\d.]+× faster, \\d+ allocations \\(was ");
            window.click("#review-apply");
            window.awaitText("1 file, applied");
            assertThat(root.resolve(WRAP)).hasContent(fast);
        }

        try (WindowDriver window = openAdvisor()) {
            window.click("Implementation");
            window.awaitText("1 file, applied");
            window.click("#review-restore");
            window.awaitText("1 file, not applied");
        }
        assertThat(server.processes()).isEmpty();
        assertThat(Sha256.of(root.resolve(WRAP))).isEqualTo(Sha256.of(slow));
        assertThat(catalog).hasContent(oneCase);
        assertThat(Sha256.of(root.resolve(".git/index"))).isEqualTo(index);
    }

    @Test
    void aFailedTryIsShownAndRepeatedAndDriftIsNamed() throws TimeoutException {
        server.writes(Map.of(WRAP, fast, "perf/cases.jl", "# nothing to check\n"));
        try (WindowDriver window = openAdvisor()) {
            ask(window);
            server.fails(ScriptedServer.Fault.TOOL_ERROR);
            implement(window);
            assertThat(window.shownText())
                    .contains("The agent failed", "edits benchmarks or tests: perf/cases.jl", "checkout is kept");

            server.fails(ScriptedServer.Fault.NONE).writes(Map.of("notes.md", "done"));
            window.click("#review-retry");
            window.click("Send it");
            window.awaitText("3 files, not applied", PATIENCE);
            assertThat(Json.text(server.calls().getLast(), "prompt")).contains("edits benchmarks or tests");

            window.click("#review-apply");
            window.click("Apply anyway");
            window.awaitText("3 files, applied");
            AtomicFiles.writeString(root.resolve("README.md"), "mine");
            window.click("#review-restore");
            window.awaitText("README.md (modified)");
            window.click("Restore anyway…");
            window.click("Save and restore");
            window.awaitText("3 files, not applied");
            window.click("#review-discard");
            window.awaitText("No proposal to review");
        }
        assertThat(root.resolve(WRAP)).hasContent(slow);
        assertThat(root.resolve("README.md")).hasContent("mine");
    }

    /// Everything is built anew, as at a start of the program.
    private WindowDriver openAdvisor() throws TimeoutException {
        var window = new WindowDriver(Wiring.useCases(folders), folders);
        window.start(root, null);
        window.click("Advisor");
        return window;
    }

    private void prepare(WindowDriver window) {
        ask(window);
        implement(window);
    }

    private void ask(WindowDriver window) {
        server.connectIn(window);
        window.fill("#chat-message", "Why is wrap_lines slow?");
        window.click("Send");
        window.awaitText("Unverified", PATIENCE);
    }

    private static void implement(WindowDriver window) {
        window.click("#chat-implement");
        window.awaitText("no sandbox");
        window.click("Save a checkpoint and start");
        window.awaitText(", not applied", PATIENCE);
    }
}

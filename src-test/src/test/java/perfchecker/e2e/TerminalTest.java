package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.techsenger.jeditermfx.core.TerminalColor;
import com.techsenger.jeditermfx.core.model.TerminalTextBuffer;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.Cancellation;
import perfchecker.core.Job;
import perfchecker.core.source.PackageFolder;
import perfchecker.core.usecase.Terminals;
import perfchecker.window.WindowDriver;

/// The Terminal screen with a real Julia REPL.
@EnabledOnOs({OS.LINUX, OS.MAC})
class TerminalTest {
    @TempDir
    Path folder;

    private SamplePackage sample;
    private SessionBench bench;

    @BeforeEach
    void createPackage() {
        sample = new SamplePackage(folder.resolve("Sample é"))
                .source("work() = spin(100)")
                .scenarios("work");
        sample.commit("Start");
        bench = new SessionBench(folder.resolve("settings")).trusting(sample.root);
    }

    @Test
    void aCaseOpensInAReplWithCompletionHistoryResizeAndInterrupt() throws Exception {
        ProcessHandle julia;
        try (WindowDriver window = bench.open(sample.root, bench.notebooks)) {
            window.click("#go-terminal");
            window.click("Open a case…");
            window.click("work");
            awaitScreen(window, "Defined: state, prepare, operation, verify");
            awaitScreen(window, "julia>");
            assertThat(WindowDriver.onFx(() -> colourOfPrompt(buffer(window)))).isNotNull();

            window.robot.write("operati").push(KeyCode.TAB);
            awaitScreen(window, "julia> operation");
            enter(window, "(state) + 4241");
            awaitScreen(window, "4242");
            window.robot.push(KeyCode.UP);
            enter(window, "0");
            awaitScreen(window, "42411");

            int before = WindowDriver.onFx(() -> buffer(window).getWidth());
            Stage stage = window.stages().getLast();
            window.robot.interact(() -> stage.setWidth(stage.getWidth() + 160));
            window.await("a wider terminal", () -> buffer(window).getWidth() > before);
            enter(window, "displaysize(stdout)");
            awaitScreen(window, ", " + WindowDriver.onFx(() -> buffer(window).getWidth()) + ")");

            enter(window, "print(7^7); sleep(600)");
            awaitScreen(window, "823543");
            // The headless platform makes no control characters, so the event is built here.
            send(window, new KeyEvent(KeyEvent.KEY_PRESSED, "", "\u0003", KeyCode.C, false, true, false, false));
            awaitScreen(window, "InterruptException");

            julia = ProcessHandle.current()
                    .children()
                    .filter(process -> process.info()
                            .commandLine()
                            .orElse("")
                            .contains("--project=" + PackageFolder.locate(sample.root)))
                    .findFirst()
                    .orElseThrow();
        }
        assertThat(julia.isAlive()).isFalse();
    }

    @Test
    void debugOnAVerdictsRowEntersTheOperation() throws Exception {
        SessionBench.copyProject("PERFCHECKER_TEST_DEBUGGER_PROJECT", sample, Terminals.DEBUGGER_ENVIRONMENT);

        sample.source("work() = spin(300)");
        assertThat(sample.judge("HEAD").ids()).containsExactly("work");

        try (WindowDriver window = bench.open(sample.root, bench.notebooks)) {
            window.click("HEAD → work tree");
            window.click("Debug");
            awaitScreen(window, "debug>");
            awaitScreen(window, "cases.jl");
            enter(window, "c");
            awaitScreen(window, "julia>");
        }
    }

    @Test
    @Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aSavedFileIsSteppedThrough() throws IOException {
        SessionBench.copyProject("PERFCHECKER_TEST_DEBUGGER_PROJECT", sample, Terminals.DEBUGGER_ENVIRONMENT);
        sample.write("script.jl", "twice() = 2factor\nfactor = 2121\nprintln(:twice_, twice())\n");
        var start = new Terminals.Start.IncludedFile(sample.root.resolve("script.jl"), true);

        try (Terminals.Repl repl = bench.terminals.open(sample.root, start, Job.unattended())) {
            var screen = new InputStreamReader(repl.screen(), StandardCharsets.UTF_8);
            assertThat(readUntil(screen, "debug>")).contains("script.jl").doesNotContain("twice_4242");
            repl.keyboard().write(new byte[] {'c', '\r'});
            repl.keyboard().flush();
            assertThat(readUntil(screen, "julia>")).contains("twice_4242");
        }
    }

    @Test
    void anAbsentDebuggerIsOffered() {
        var start = new Terminals.Start.IncludedFile(sample.root.resolve("src/Sample.jl"), true);
        var questions = new ArrayList<String>();
        var refusing = new Job(new Cancellation(), _ -> {}, _ -> {}, question -> !questions.add(question));

        Throwable refusal = catchThrowable(
                () -> bench.terminals.open(sample.root, start, refusing).close());

        assumeTrue(refusal != null, "The default environment has Debugger.jl");
        assertThat(refusal).hasMessageContaining("The download was not allowed");
        assertThat(questions).singleElement().asString().contains("Debugger.jl", Terminals.DEBUGGER_ENVIRONMENT);
    }

    private static String readUntil(InputStreamReader screen, String prompt) throws IOException {
        var seen = new StringBuilder();
        while (seen.indexOf(prompt) < 0) {
            int next = screen.read();
            assertThat(next).as("Julia ended after %s", seen).isNotNegative();
            seen.append((char) next);
        }
        return seen.toString();
    }

    private static void enter(WindowDriver window, String text) {
        window.robot.write(text, 0).push(KeyCode.ENTER);
    }

    private static void send(WindowDriver window, KeyEvent event) {
        window.robot.interact(
                () -> window.robot.lookup(".own-shortcuts").query().fireEvent(event));
    }

    private static void awaitScreen(WindowDriver window, String part) {
        SessionBench.awaitPart(
                () -> buffers(window)
                        .map(TerminalTextBuffer::getScreenLines)
                        .findFirst()
                        .orElse(""),
                part);
    }

    private static TerminalColor colourOfPrompt(TerminalTextBuffer buffer) {
        int row = buffer.getScreenLines()
                .lines()
                .map(line -> line.startsWith("julia>"))
                .toList()
                .indexOf(true);
        return buffer.getStyleAt(0, row).getForeground();
    }

    private static TerminalTextBuffer buffer(WindowDriver window) {
        return buffers(window).findFirst().orElseThrow();
    }

    private static Stream<TerminalTextBuffer> buffers(WindowDriver window) {
        return window.robot.lookup(".own-shortcuts").queryAll().stream()
                .map(node -> (TerminalTextBuffer) node.getUserData());
    }
}

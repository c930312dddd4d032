package perfchecker.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.Folders;
import perfchecker.core.usecase.Proposals;

/// An apply or a restore that fails, is killed or meets an editor midway.
class InterruptedSwapTest {
    private Review review;
    private String id;
    private Map<String, String> before;
    private Map<String, String> after;

    /// Passes every `catch` of the swap, as a kill does.
    private static final class Halt extends Error {
        private static final long serialVersionUID = 1L;
    }

    /// Runs an action in a process of its own, and waits to be killed at a given step.
    static final class Victim {
        private Victim() {}

        public static void main(String[] arguments) throws IOException {
            Runnable waitForKill = () -> {
                IO.println("ready");
                IO.readln();
            };
            run(Path.of(arguments[0]), arguments[1], arguments[2], Integer.parseInt(arguments[3]), waitForKill);
        }
    }

    @BeforeEach
    void propose(@TempDir Path folder) throws IOException {
        review = Review.start(folder);
        review.git().write("src/A.jl", "uncommitted").write("folder/inner", "i").write("file", "f");
        Review.chmod(review.root().resolve("folder"), "rwx------");
        Review.chmod(review.root().resolve("file"), "rw-------");
        id = review.propose(agent -> {
            Folders.delete(agent.top().resolve("folder"));
            Files.delete(agent.top().resolve("file"));
            agent.write("src/A.jl", "fast")
                    .write("folder", "f")
                    .write("file/deep/inner", "i")
                    .write("README", "new");
        });
        before = review.disk();
        review.apply(id);
        after = review.disk();
        review.restore(id);
    }

    @Test
    void aStopAtAnyStepIsUndoneOrFinishedEvenIfTheRecoveryIsStoppedToo() throws IOException {
        for (String action : List.of("apply", "restore")) {
            Map<String, String> start = review.disk();
            Map<String, String> goal = action.equals("apply") ? after : before;
            int step = 1;
            for (; review.disk().equals(start); step++) {
                assertThat(halts(action, step)).isTrue();
                int recoveryStep = 1;
                while (halts("recover", recoveryStep)) {
                    recoveryStep++;
                }
                assertThat(review.disk()).as(action + " stopped at " + step).isIn(start, goal);
            }
            assertThat(step).isGreaterThan(12);
        }
    }

    @Test
    void aFailureAtAnyStepIsUndoneAtOnce() throws IOException {
        Runnable fail = () -> {
            throw new UncheckedIOException(new IOException("No space left on device"));
        };
        for (int step = 1; step <= 16; step++) {
            int failing = step;
            assertThatThrownBy(() -> run(review.root(), "apply", id, failing, fail))
                    .hasMessageContainingAll("failed and was undone", "No space left");
            assertThat(review.disk()).isEqualTo(before);
        }
    }

    @Test
    void killedProcessesLoseNothing() throws Exception {
        List<String> state = review.gitState();
        kill("apply", 13);
        assertThat(review.disk()).isNotIn(before, after);
        assertThat(Proposals.wasInterrupted(review.root())).isTrue();
        kill("recover", 3);
        assertThat(review.disk()).isNotIn(before, after);
        assertThat(review.ask(Checkpoints::recover)).contains("An interrupted apply was undone.");
        assertThat(review.disk()).isEqualTo(before);

        kill("apply", 18);
        assertThat(review.ask(Checkpoints::recover)).contains("An interrupted apply was finished.");
        assertThat(review.disk()).isEqualTo(after);

        kill("restore", 9);
        review.git().run("clean", "-qfdx", Proposals.STAGING_FOLDER);
        assertThat(review.ask(Checkpoints::recover)).contains("An interrupted restore was undone.");
        assertThat(review.disk()).isEqualTo(after);
        assertThat(review.gitState()).isEqualTo(state);
    }

    @Test
    void anEditDuringOrAfterTheSwapIsKept() throws IOException {
        assertThatThrownBy(() ->
                        run(review.root(), "apply", id, 3, () -> review.git().write("src/A.jl", "just saved")))
                .hasMessageContaining("src/A.jl was changed meanwhile");
        assertThat(review.root().resolve("src/A.jl")).hasContent("just saved");
        review.git().write("src/A.jl", "uncommitted");
        assertThat(review.disk()).isEqualTo(before);

        assertThat(halts("apply", 13)).isTrue();
        review.git().write("README", "written after the crash");
        assertThat(review.ask(Checkpoints::recover).orElseThrow()).endsWith("keep that edit: README.");
        assertThat(review.root().resolve("README")).hasContent("written after the crash");
        review.git().run("checkout", "README");
        assertThat(review.disk()).isEqualTo(before);
    }

    private boolean halts(String action, int step) throws IOException {
        try {
            run(review.root(), action, id, step, () -> {
                throw new Halt();
            });
            return false;
        } catch (Halt _) {
            return true;
        }
    }

    private void kill(String action, int step) throws IOException, InterruptedException {
        Process victim = new ProcessBuilder(
                        ProcessHandle.current().info().command().orElseThrow(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Victim.class.getName(),
                        review.root().toString(),
                        action,
                        id,
                        Integer.toString(step))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String said = victim.inputReader(UTF_8).readLine();
        victim.toHandle().destroyForcibly();
        assertThat(said).isEqualTo("ready");
        assertThat(victim.waitFor()).isEqualTo(128 + 9);
    }

    private static void run(Path root, String action, String id, int step, Runnable atStep) throws IOException {
        var steps = new AtomicInteger();
        Runnable count = () -> {
            if (steps.incrementAndGet() == step) {
                atStep.run();
            }
        };
        try (var checkpoints = new Checkpoints(root, root.resolveSibling("checkouts"), _ -> false, count)) {
            switch (action) {
                case "apply" -> checkpoints.apply(id);
                case "restore" -> checkpoints.restore(id);
                default -> checkpoints.recover();
            }
        }
    }
}

package perfchecker.julia.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import perfchecker.core.Cancellation;
import perfchecker.core.CancelledException;
import perfchecker.core.Job;
import perfchecker.core.UserError;

@EnabledOnOs(OS.LINUX)
@Timeout(60)
class SupervisorTest {
    private static final Duration LONG = Duration.ofSeconds(30);

    /// Prints the ids of itself, a child, an orphan with no environment, and an orphan in a session of its own.
    private static final String FAMILY = """
            sleep 60 & child=$!
            bare=$(env -i sleep 60 >/dev/null & echo $!)
            detached=$(setsid sh -c 'sleep 60 >/dev/null & echo $!')
            echo $$ $child $bare $detached
            """;

    private static final String SPINNING_JULIA = """
            detached = run(detach(`sleep 60`); wait=false)
            println(getpid(), " ", getpid(detached))
            flush(stdout)
            started = time()
            while time() - started < 60 end
            """;

    private final Supervisor supervisor = new Supervisor();

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        supervisor.close();
    }

    @Test
    void passesArgumentsVariablesAndFolderUntouched() throws IOException {
        var log = new CopyOnWriteArrayList<String>();
        var job = new Job(new Cancellation(), _ -> {}, log::add, _ -> false);
        String script = "printf '%s|%s|%s' \"$1\" \"${EMPTY-unset}\" \"$PWD\"; printf 'one\\r\\ntwo' >&2; exit 3";

        var finished =
                supervisor.run(List.of("sh", "-c", script, "sh", "a 'b' $c"), folder, Map.of("EMPTY", ""), LONG, job);

        assertThat(finished)
                .isEqualTo(new Supervisor.Finished(3, "a 'b' $c||" + folder.toRealPath(), "one\r\ntwo", false));
        assertThat(log).containsExactly("one", "two");
    }

    @Test
    void keepsOnlyTheEndOfAFlood() {
        var finished = run("head -c 3000000 /dev/zero >&2; printf end >&2", LONG, Job.unattended());
        assertThat(finished.stderrTail()).endsWith("end").hasSize(8192);
    }

    @Test
    void stopsAtTheTimeout() {
        assertThat(run("sleep 60", Duration.ofMillis(50), Job.unattended()).timedOut())
                .isTrue();
    }

    @Test
    void stopsWhenCancelled() {
        var cancellation = new Cancellation();
        var pids = new CopyOnWriteArrayList<Long>();
        var job = new Job(
                cancellation,
                _ -> {},
                line -> {
                    pids.addAll(pids(line));
                    cancellation.request();
                },
                _ -> false);

        assertThatThrownBy(() -> run("echo $$ >&2; sleep 60", LONG, job)).isInstanceOf(CancelledException.class);
        assertThat(pids).hasSize(1).noneMatch(SupervisorTest::isRunning);
    }

    @Test
    void namesAMissingProgram() {
        assertThatThrownBy(() -> supervisor.start(List.of("./absent"), folder, Map.of()))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("./absent");
    }

    @Test
    void interruptsTheChild() throws IOException {
        String script = "$SIG{INT} = sub { exit 7 }; $| = 1; print \"$$\\n\"; sleep 60";
        Child child = supervisor.start(List.of("perl", "-e", script), folder, Map.of());
        assertThat(readPids(child.stdout())).containsExactly(child.pid());

        child.interrupt();

        assertThat(child.waitFor(LONG)).isTrue();
        assertThat(child.exitCode()).isEqualTo(7);
    }

    @Test
    void closingKillsTheWholeFamilyAndNoOther() throws IOException {
        Child child = supervisor.start(List.of("sh", "-c", FAMILY + "wait"), folder, Map.of());
        Child other = supervisor.start(List.of("sh", "-c", FAMILY + "wait"), folder, Map.of());
        List<Long> family = readPids(child.stdout());
        List<Long> others = readPids(other.stdout());
        assertThat(family).hasSize(4).allMatch(SupervisorTest::isRunning);

        child.close();
        assertThat(family).noneMatch(SupervisorTest::isRunning);
        assertThat(others).allMatch(SupervisorTest::isRunning);

        supervisor.close();
        assertThat(others).noneMatch(SupervisorTest::isRunning);
    }

    @Test
    void whatAChildLeavesBehindEndsWithIt() {
        assertThat(pids(run(FAMILY, LONG, Job.unattended()).stdout().strip()))
                .hasSize(4)
                .noneMatch(SupervisorTest::isRunning);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void nothingOutlivesAKilledApp(boolean julia) throws Exception {
        Process app = julia
                ? startApp("julia", "--startup-file=no", "--compile=min", "-e", SPINNING_JULIA)
                : startApp("sh", "-c", FAMILY + "wait");
        try {
            List<Long> family = readPids(app.getInputStream());
            List<Long> childAndWatchdog = app.children().map(ProcessHandle::pid).toList();
            assertThat(family).allMatch(SupervisorTest::isRunning);
            // A terminal sends Ctrl+C to the app's process group.
            assertThat(childAndWatchdog).hasSize(2).allMatch(pid -> processGroup(pid) == pid);

            app.destroyForcibly().waitFor();

            awaitEnd(family);
            awaitEnd(childAndWatchdog);
        } finally {
            app.destroyForcibly();
        }
    }

    /// Stands for the app: starts one child and passes on its output.
    static final class App {
        public static void main(String[] command) throws IOException {
            new Supervisor()
                    .start(List.of(command), Path.of("."), Map.of())
                    .stdout()
                    .transferTo(System.out);
        }
    }

    private Process startApp(String... child) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        var builder = new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), App.class.getName());
        builder.command().addAll(List.of(child));
        builder.environment().put("JULIA_DEPOT_PATH", folder + ":");
        return builder.start();
    }

    private Supervisor.Finished run(String script, Duration timeout, Job job) {
        return supervisor.run(List.of("sh", "-c", script), folder, Map.of(), timeout, job);
    }

    private static void awaitEnd(List<Long> pids) throws InterruptedException {
        for (int i = 0; i < 1000 && pids.stream().anyMatch(SupervisorTest::isRunning); i++) {
            Thread.sleep(10);
        }
        assertThat(pids).noneMatch(SupervisorTest::isRunning);
    }

    private static List<Long> readPids(InputStream output) throws IOException {
        return pids(new BufferedReader(new InputStreamReader(output, StandardCharsets.UTF_8)).readLine());
    }

    private static List<Long> pids(String line) {
        return Arrays.stream(line.split(" ", -1)).map(Long::valueOf).toList();
    }

    private static boolean isRunning(long pid) {
        return !status(pid)[0].equals("Z");
    }

    private static long processGroup(long pid) {
        return Long.parseLong(status(pid)[2]);
    }

    private static String[] status(long pid) {
        try {
            String stat = Files.readString(Path.of("/proc/" + pid + "/stat"));
            return stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1);
        } catch (IOException e) {
            return new String[] {"Z"};
        }
    }
}

package perfchecker.julia.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.AtomicFiles;
import perfchecker.core.Cancellation;
import perfchecker.core.CancelledException;
import perfchecker.core.Job;
import perfchecker.core.Progress;
import perfchecker.core.TextFiles;
import perfchecker.core.UserError;
import perfchecker.julia.process.Supervisor;

/// Shell scripts speak the server's side of the protocol.
@EnabledOnOs(OS.LINUX)
@Timeout(60)
class PlutoServerTest {
    private static final Duration LONG = Duration.ofSeconds(30);
    private static final Duration SHORT = Duration.ofMillis(300);
    private static final String PRELUDE = """
            report() { echo "PERFCHECKER_PLUTO $*"; }
            read secret
            echo $$ > server.pid
            """;
    private static final String READY = "report port 4321; report ready abc\n";

    /// Starts a [Measurement] that is cancelled when the word to stop comes.
    private static final String WITH_MEASUREMENT = """
            "$JAVA" -Xint -cp "$CLASSES" "$MEASUREMENT" $CLEANUP &
            while [ ! -e measuring ]; do sleep 0.02; done
            %s
            read word; touch cancelled; report stopped; sleep 60
            """.formatted(READY);

    private final Supervisor supervisor = new Supervisor();
    private final List<String> stages = new CopyOnWriteArrayList<>();
    private final List<String> log = new CopyOnWriteArrayList<>();
    private final Cancellation cancellation = new Cancellation();
    private final CompletableFuture<String> crash = new CompletableFuture<>();

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        supervisor.close();
    }

    @Test
    void showsItsStagesAndKeepsTheSecretOutOfLogsAndEnvironment() throws IOException {
        PlutoServer server = start("""
                report stage Loading Pluto
                echo "Go to /?secret=$secret"
                echo "$secret" | fold -w 40
                env > environment
                report file /moved here.jl
                %s
                read word; report stopped; sleep 60
                """.formatted(READY), LONG, LONG);

        assertThat(stages).containsExactly("Starting Julia", "Loading Pluto");
        assertThat(server.address() + server.page()).isEqualTo("http://127.0.0.1:4321/edit?id=abc");
        assertThat(server.file()).isEqualTo(Path.of("/moved here.jl"));
        assertThat(server.secret()).matches("[0-9a-f]{64}");
        assertThat(log).containsExactly("Go to /?secret=[secret]", "[secret]", "[secret]");
        assertThat(Files.readString(folder.resolve("environment"))).doesNotContain(server.secret());

        server.stop();
        assertThat(serverIsAlive()).isFalse();
        assertThat(crash).isNotDone();
    }

    @Test
    void aFailedStartGivesItsCauseAndRemedy() {
        assertThatThrownBy(() -> start("echo 'Package Pluto not found' >&2; exit 1", LONG, LONG))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("code 1", "install Pluto again", "Package Pluto not found");
    }

    @Test
    void aStartThatTimesOutIsKilled() {
        assertThatThrownBy(() -> start("sleep 60", Duration.ofSeconds(1), LONG))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("was not ready after", "Start it again");
        assertThat(serverIsAlive()).isFalse();
    }

    @Test
    void aCancelledStartIsKilled() {
        assertThatThrownBy(() -> start("report stage Cancel me; sleep 60", LONG, LONG))
                .isInstanceOf(CancelledException.class);
        assertThat(serverIsAlive()).isFalse();
    }

    @Test
    void aCrashIsReportedWithItsLog() throws IOException {
        PlutoServer server = start(
                READY + "while [ ! -e go ]; do sleep 0.02; done; echo \"Segfault $secret\" >&2; exit 9", LONG, LONG);
        Files.createFile(folder.resolve("go"));

        assertThat(crash.join())
                .contains("Pluto has crashed", "code 9", "Restart the session", "Segfault [secret]")
                .doesNotContain(server.secret());
    }

    @Test
    void stoppingWaitsForTheCleanupOfAMeasurement() {
        start("CLEANUP=300\n" + WITH_MEASUREMENT, LONG, LONG).stop();

        assertThat(folder.resolve("cleaned")).exists();
        assertThat(serverIsAlive()).isFalse();
    }

    @Test
    void aCleanupThatNeverEndsIsKilledAndReported() {
        PlutoServer server = start("CLEANUP=60000\n" + WITH_MEASUREMENT, LONG, SHORT);

        assertThatThrownBy(server::stop).isInstanceOf(UserError.class).hasMessageContaining("may remain");
        assertThat(serverIsAlive()).isFalse();
    }

    /// Stands for a notebook's job. Its argument is how many milliseconds its cleanup takes.
    static final class Measurement {
        public static void main(String[] arguments) {
            JobLock.inherited().orElseThrow().holding(() -> {
                AtomicFiles.writeString(Path.of("measuring"), "");
                while (!Files.exists(Path.of("cancelled"))) {
                    LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
                }
                LockSupport.parkNanos(
                        Duration.ofMillis(Long.parseLong(arguments[0])).toNanos());
                AtomicFiles.writeString(Path.of("cleaned"), "");
                return 0;
            });
        }
    }

    private PlutoServer start(String script, Duration start, Duration jobs) {
        Map<String, String> variables = Map.of(
                "JAVA", Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "CLASSES", System.getProperty("java.class.path"),
                "MEASUREMENT", Measurement.class.getName());
        var plan = new PlutoServer.Plan(
                List.of("sh", "-c", PRELUDE + script),
                folder.resolve("notebook.jl"),
                variables,
                new PlutoServer.Patience(start, LONG, jobs));
        return PlutoServer.start(
                supervisor, plan, new Job(cancellation, this::note, log::add, _ -> false), crash::complete);
    }

    private void note(Progress progress) {
        stages.add(progress.activity());
        if (progress.activity().equals("Cancel me")) {
            cancellation.request();
        }
    }

    private boolean serverIsAlive() {
        long pid = Long.parseLong(TextFiles.read(folder.resolve("server.pid")).strip());
        return ProcessHandle.of(pid).isPresent();
    }
}

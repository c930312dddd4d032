package perfchecker.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import perfchecker.core.UserError;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.judge.Shard;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows has no SIGTERM")
class CliProcessTest {
    /// A command line whose judge waits for a cancel, then takes its time to clean up.
    static final class SlowToStop {
        public static void main(String[] args) {
            var workbench = new InMemoryWorkbench(Path.of(""));
            workbench.judge = (request, job) -> {
                job.log().accept("measuring");
                while (!job.cancellation().isRequested()) {
                    LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
                }
                LockSupport.parkNanos(Duration.ofMillis(200).toNanos());
                if (request.cases().contains("stuck")) {
                    throw new UserError("A worker could not be stopped.");
                }
                return new SavedJudgement(request.root(), Examples.judgement(Shard.WHOLE, true, Examples.SLOWER));
            };
            CliProcess.runAndExit(workbench::useCases, () -> workbench.runner, workbench, args);
        }

        private SlowToStop() {}
    }

    @ParameterizedTest
    @CsvSource({"clean, 130, 17.6 µs", "stuck, 2, could not be stopped"})
    @Timeout(60)
    void aSignalWaitsForTheCommandToCleanUp(String id, int exitCode, String printed, @TempDir Path folder)
            throws IOException, InterruptedException {
        var builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                SlowToStop.class.getName(),
                "judge",
                "--verbose",
                "--case=" + id);
        builder.environment().put("LC_ALL", "C");
        Process process = builder.directory(Examples.newPackage(folder).toFile())
                .redirectErrorStream(true)
                .start();
        try (BufferedReader output = process.inputReader(UTF_8)) {
            assertThat(output.lines().anyMatch("measuring"::equals)).isTrue();

            process.toHandle().destroy();

            assertThat(output.readAllAsString()).contains(printed);
            assertThat(process.waitFor()).isEqualTo(exitCode);
        } finally {
            process.destroyForcibly();
        }
    }
}

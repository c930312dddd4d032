package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.Folders;
import perfchecker.core.Job;
import perfchecker.core.TextFiles;
import perfchecker.core.json.Json;
import perfchecker.julia.process.Supervisor;
import tools.jackson.databind.JsonNode;

/// The planned command line, run by the real Valgrind. That takes minutes, so it has to be asked for.
class NativePlanTest {
    @TempDir
    Path folder;

    @Test
    void aPlanRunsNothing() {
        var sample = new SamplePackage(folder).write("work.jl", "touch(\"ran\")");

        JsonNode plan = sample.run("native-plan", "--tool=memcheck", "--script=work.jl", "--output=50%")
                .json();

        assertThat(Json.toStrings(plan.path("arguments")))
                .startsWith("--tool=memcheck", "--smc-check=all-non-file")
                .anyMatch(word -> word.endsWith("50%%.%p.xml"));
        assertThat(Json.toStrings(plan.path("arguments")).getLast()).endsWith("work.jl");
        assertThat(folder.resolve("ran")).doesNotExist();
        assertThat(sample.run("native-plan", "--tool=perf", "--script=work.jl", "--suppressions=work.jl")
                        .err())
                .contains("for Valgrind's tools");
    }

    @Test
    void thePlannedCallgrindCommandWritesAProfile() throws Exception {
        String valgrind = System.getenv("PERFCHECKER_TEST_VALGRIND");
        assumeTrue(valgrind != null, "PERFCHECKER_TEST_VALGRIND names no valgrind");
        var sample = new SamplePackage(folder).write("work.jl", "touch(\"ran\")");
        JsonNode plan = sample.run("native-plan", "--tool=callgrind", "--script=work.jl")
                .json();
        List<String> command = Stream.concat(Stream.of(valgrind), Json.toStrings(plan.path("arguments")).stream())
                .toList();

        try (var supervisor = new Supervisor()) {
            Supervisor.Finished finished =
                    supervisor.run(command, folder, Map.of(), Duration.ofMinutes(20), Job.unattended());
            assertThat(finished.exitCode()).as(finished.stderrTail()).isZero();
        }

        assertThat(folder.resolve("ran")).exists();
        assertThat(Folders.children(folder))
                .filteredOn(file -> file.toString().matches(".*native-profile\\.\\d+"))
                .anyMatch(file -> TextFiles.read(file).contains("events: Ir"));
    }
}

package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import perfchecker.core.AtomicFiles;
import perfchecker.core.Folders;
import perfchecker.e2e.SamplePackage.Run;

class FaultTest {
    @TempDir
    Path folder;

    @Test
    void eachFaultCostsOnlyItsOwnRow() {
        String[] names = {"wrong", "throws", "exits", "crashes", "floods", "hangs", "fine"};
        var sample = new SamplePackage(folder)
                .source(Arrays.stream(names)
                        .map(name -> name + "() = spin(100)\n")
                        .collect(Collectors.joining()))
                .scenarios(names);
        sample.commit("Start");
        sample.source("""
                wrong() = 2
                throws() = error("out of ideas")
                exits() = exit(0)
                crashes() = unsafe_store!(Ptr{Int}(8), 1)
                floods() = (line = "x"^10^6; while true println(line) end)
                hangs() = while true end
                fine() = spin(100)
                """);

        Run run = sample.judge("--timeout=8");

        assertThat(Stream.of(names).map(run::verdict))
                .containsExactly("failed", "failed", "failed", "failed", "failed", "slower", "same");
        assertThat(run.notes("wrong")).contains("oracle", "perf/cases.jl:4");
        assertThat(run.time("wrong").path("correctness").stringValue()).isEqualTo("failed");
        assertThat(run.notes("throws")).contains("out of ideas", "(at src/Sample.jl:4)");
        assertThat(run.notes("exits")).contains("exited with code 0");
        assertThat(run.notes("crashes")).contains("segmentation fault");
        assertThat(run.notes("floods")).contains("flooded");
        assertThat(run.notes("hangs")).contains("timed out");
        assertThat(run.exitCode()).isOne();
    }

    @Test
    void brokenDeclarationsCostOnlyTheirOwnRows() {
        var sample = new SamplePackage(folder).source("fine() = spin(100)").scenarios();
        sample.write("perf/typo.jl", "\nmake_case(p) = (1,,)\n")
                .write("perf/needs.jl", "using Absent\n")
                .catalog(
                        SamplePackage.entry("fine", "parameters = {function = \"fine\"}"),
                        SamplePackage.entry("lost", "source = \"gone.jl\""),
                        SamplePackage.entry("typo", "source = \"typo.jl\""),
                        SamplePackage.entry("needs", "source = \"needs.jl\""),
                        SamplePackage.entry("tools", "collectors = [\"chairmark\"]"));
        sample.commit("Start");

        Run run = sample.judge();

        assertThat(Stream.of("fine", "lost", "typo", "needs", "tools").map(run::verdict))
                .containsExactly("same", "failed", "failed", "failed", "unavailable");
        assertThat(run.notes("lost")).contains("perf/scenarios.toml:9", "gone.jl");
        assertThat(run.notes("typo")).contains("perf/typo.jl:2");
        assertThat(run.notes("needs")).contains("Absent", "Project.toml");
        assertThat(run.notes("tools")).contains("Chairmarks", "--collector=timer");
        assertThat(sample.judge("--case=tools").exitCode()).isEqualTo(3);
    }

    @Test
    void aSyntaxErrorInThePackageNamesItsLineAndItsSide() {
        var sample = new SamplePackage(folder).source("f() = 1").scenarios("f");
        sample.commit("Start");
        sample.source("f() = (1,,)");

        Run broken = sample.judge();
        Run repaired = sample.judge("WORKTREE", "HEAD");

        assertThat(broken.notes("f"))
                .contains("On the candidate", "src/Sample.jl:3")
                .doesNotContain(SamplePackage.HOME.toString());
        assertThat(broken.exitCode()).isOne();
        assertThat(repaired.notes("f")).contains("On the baseline");
        assertThat(repaired.exitCode()).isEqualTo(3);
    }

    @Test
    void aVerdictThatCannotBeSavedIsRescued() throws Exception {
        Path reports = folder.resolve("out");
        var sample = new SamplePackage(folder)
                .source("f() = (touch(raw\"" + reports + "\"); error(\"no luck\"))")
                .scenarios("f");
        sample.commit("Start");

        Run run = sample.judge("--reports=" + reports);

        assertRefused(run, reports + " is not a folder");
        Path rescued = Path.of(run.err().replaceFirst("(?s).*The results were saved in (.*) instead.*", "$1"));
        assertThat(rescued.resolve("judgement.md")).content().contains("no luck");
        Folders.delete(rescued);
    }

    @Test
    void badRequestsNameTheirCause(@TempDir Path elsewhere) {
        var sample = new SamplePackage(folder).source("f() = 1");
        sample.commit("Start");

        assertThat(sample.judge().exitCode()).isEqualTo(3);
        sample.scenarios("f");
        assertRefused(sample.judge("--root=" + elsewhere), "not a Julia package");
        AtomicFiles.writeString(elsewhere.resolve("Project.toml"), SamplePackage.PROJECT);
        assertRefused(sample.judge("--root=" + elsewhere), "Git repository");
        assertRefused(sample.judge("trunc"), "trunc");
        assertRefused(sample.judge("--case=g"), "The cases are: f");
        sample.catalog("[[scenarios]\n");
        assertRefused(sample.judge(), "perf/scenarios.toml:3");
    }

    private static void assertRefused(Run run, String cause) {
        assertThat(run.err()).contains(cause);
        assertThat(run.out()).isEmpty();
        assertThat(run.exitCode()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"TERM, 130", "INT, 130", "KILL, 137"})
    void aSignalLeavesNoJuliaAndNoTrace(String signal, int exitCode, @TempDir Path scratch) throws Exception {
        Path started = scratch.resolve("started");
        var sample = new SamplePackage(folder)
                .source("f() = (touch(ENV[\"STARTED\"]); while true end)")
                .scenarios("f");
        sample.commit("Start");
        Map<Path, String> before = sample.digests();
        ProcessBuilder command = sample.command("judge")
                .redirectErrorStream(true)
                .redirectOutput(scratch.resolve("out").toFile());
        command.environment().put("STARTED", started.toString());
        // A build that runs in the background passes on an ignored SIGINT, which a terminal never would.
        command.command().addAll(0, List.of("perl", "-e", "$SIG{INT} = 'DEFAULT'; exec @ARGV"));
        Process process = command.start();
        while (!Files.exists(started)) {
            assertThat(process.waitFor(50, TimeUnit.MILLISECONDS))
                    .as("ended early")
                    .isFalse();
        }
        List<ProcessHandle> children = process.descendants().toList();

        new ProcessBuilder("sh", "-c", "kill -" + signal + " " + process.pid())
                .start()
                .waitFor();

        assertThat(process.waitFor()).isEqualTo(exitCode);
        assertThat(children).hasSizeGreaterThanOrEqualTo(2);
        for (ProcessHandle child : children) {
            awaitEnd(child);
        }
        assertThat(sample.digests()).isEqualTo(before);
    }

    /// An orphan that nobody reaps stays in the process table, but without a command.
    private static void awaitEnd(ProcessHandle child) throws InterruptedException {
        for (int waits = 0; child.isAlive() && child.info().command().isPresent(); waits++) {
            assertThat(waits).as("%s lives on", child.info()).isLessThan(200);
            Thread.sleep(50);
        }
    }
}

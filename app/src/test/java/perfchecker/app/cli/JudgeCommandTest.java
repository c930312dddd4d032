package perfchecker.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static perfchecker.app.cli.Examples.FAILED;
import static perfchecker.app.cli.Examples.MORE_MEMORY;
import static perfchecker.app.cli.Examples.SAME;
import static perfchecker.app.cli.Examples.SLOWER;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import perfchecker.app.cli.InMemoryWorkbench.Printed;
import perfchecker.core.CancelledException;
import perfchecker.core.Job;
import perfchecker.core.Progress;
import perfchecker.core.UserError;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Expression;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.judge.Shard;
import perfchecker.core.judge.Side;
import perfchecker.core.report.JudgementJson;
import perfchecker.core.settings.FolderSettings;
import perfchecker.core.settings.Settings;

class JudgeCommandTest {
    private final List<JudgeRequest> requests = new ArrayList<>();
    private Judgement answer = Examples.judgement(Shard.WHOLE, false, SAME, SLOWER, MORE_MEMORY, FAILED);
    private Consumer<Job> whileJudging = _ -> {};
    private InMemoryWorkbench workbench;
    private Path root;

    @BeforeEach
    void setUp(@TempDir Path folder) throws IOException {
        root = Examples.newPackage(folder);
        workbench = new InMemoryWorkbench(root);
        workbench.judge = (request, job) -> {
            requests.add(request);
            whileJudging.accept(job);
            return new SavedJudgement(root.resolve("report"), answer);
        };
    }

    @Test
    void printsTheWorstFirstWithCausesAndTheNextStep() {
        assertThat(workbench.run("judge")).isEqualTo(new Printed(1, """
                Baseline:  main (aaaaaaaa Release 1.2)
                           the merge base with main
                Candidate: work tree (bbbbbbbb with uncommitted changes)

                Case         Baseline  Candidate  Change        Interval  Verdict  Memory  Check
                x̄ [copy]                                                  failed           failed
                parse dates   17.6 µs    19.4 µs  +10.4%  +8.4% … +12.4%  slower    3.00×  passed
                sum            412 ns     413 ns   +0.3%   -1.7% … +2.3%  same             not checked

                x̄ [copy]: The oracle returned false.
                    at perf/cases.jl:12
                parse dates: Memory: 1.00 KiB → 3.00 KiB.
                The dependencies differ: JSON 0.21.4 → 1.0.0.

                1 of 3 cases got slower and 1 failed.
                Tolerance 5%, Julia 1.12.5, 12 s.
                Reports: report
                Find the commit: perfchecker bisect aaaaaaaa bbbbbbbb --case='parse dates'
                """, ""));
    }

    @ParameterizedTest
    @CsvSource({"80, true", "70, false", "60, false"})
    void theTableFitsANarrowTerminal(int columns, boolean hasInterval) {
        workbench.terminal = new Terminal(false, true, false, columns, null);

        List<String> table =
                workbench.run("judge").out().lines().skip(4).limit(4).toList();

        assertThat(table).allMatch(line -> TextWidth.of(line) <= columns);
        assertThat(table.getFirst().contains("Interval")).isEqualTo(hasInterval);
    }

    @Test
    void jsonIsAllOfStdoutEvenWithAProgressBar() {
        workbench.terminal = new Terminal(true, true, true, 60, null);
        whileJudging = job -> {
            job.announce("Precompiling " + "x".repeat(100));
            job.progress().accept(new Progress.Measuring("Pair 3", 0.5, Duration.ofSeconds(7), List.of()));
        };

        Printed printed = workbench.run("judge", "--json");

        assertThat(printed.out()).isEqualTo(JudgementJson.write(answer));
        assertThat(printed.err().replace("\u001B[K", "").split("\r", -1))
                .containsExactly(
                        "", "Precompiling " + "x".repeat(46), "██████████░░░░░░░░░░ 50%, 7 s left  Pair 3", "");
    }

    @Test
    void optionsReachTheRequest() {
        workbench.run(
                "judge",
                "@",
                "feature/x",
                "--case=a,b",
                "--case",
                "c",
                "--tolerance=2.5%",
                "--budget-seconds=1.5",
                "--timeout=9",
                "--threads=2",
                "--collector=chairmark",
                "--project=.",
                "--reports=out/x",
                "--latency",
                "--shard=2/3");

        var options =
                new MeasureOptions(0.025, Duration.ofMillis(1500), Duration.ofSeconds(9), 2, Collector.CHAIRMARK, root);
        assertThat(requests)
                .containsExactly(new JudgeRequest(
                        root,
                        "@",
                        "feature/x",
                        List.of("a,b", "c"),
                        null,
                        List.of(),
                        true,
                        new Shard(2, 3),
                        options,
                        root.resolve("out/x"),
                        false,
                        Side.CANDIDATE));
    }

    @Test
    void codeStaysAsTypedInTheRequestAndInTheBisectCommand() {
        Printed printed = workbench.run("judge", "--setup", "@assert true; c = 'a'", "--expr=\"$c\"", "--threads=2");

        assertThat(requests.getFirst().expression()).isEqualTo(new Expression("@assert true; c = 'a'", "\"$c\""));
        assertThat(printed.out()).endsWith(" --setup='@assert true; c = '\\''a'\\''' --expr='\"$c\"' --threads=2\n");
    }

    @Test
    void theOneRevisionOfTwoImplementationsIsTheCandidate() {
        workbench.run("judge", "main", "--implementations=inplace, copy");

        assertThat(requests.getFirst())
                .extracting(JudgeRequest::baseline, JudgeRequest::candidate, JudgeRequest::implementations)
                .containsExactly(null, "main", List.of("inplace", "copy"));
    }

    @Test
    void defaultsComeFromTheNearestPackageAndItsSettings() throws IOException {
        workbench.workingDirectory = Files.createDirectory(root.resolve("perf"));
        Files.writeString(root.resolve("perf/Project.toml"), "[deps]\n");
        var saved = new MeasureOptions(0.1, null, Duration.ofSeconds(5), 4, Collector.TIMER, null);
        workbench.settings = new Settings(null, 1, Map.of(root, new FolderSettings(false, saved)));

        workbench.run("judge", "--threads=1");

        assertThat(requests.getFirst().root()).isEqualTo(root);
        assertThat(requests.getFirst().options())
                .isEqualTo(new MeasureOptions(0.1, null, Duration.ofSeconds(5), 1, Collector.TIMER, null));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            --tolerance=5               | Write 5% or 500%
            --tolerance=-0.1            | Give a fraction
            --tolerance=0,05            | Give a fraction
            --tolerance=NaN             | Give a fraction
            --budget-seconds=0          | above 0
            --threads=auto              | is not a whole number
            --shard=0/2                 | from 1 to n
            --shard=3/2                 | from 1 to n
            --collector=profile         | timer, benchmark and chairmark
            --json=ture                 | neither true nor false
            --reports=                  | the path is empty
            --root=absent               | does not exist
            --project=absent            | Project.toml
            --tolerence=0.1             | Unknown option '--tolerence=0.1'. Did you mean --tolerance?
            a b c                       | Unexpected argument 'c'
            --setup=x                   | --expr
            --expr=x --case=a           | leave --case out
            --implementations=a,a       | two different names
            a b --implementations=a,b   | within one revision
            a b --watch                 | b never changes
            --watch --reports=out       | leave --reports out
            """)
    void misuseIsRefusedBeforeMeasuring(String arguments, String cause) {
        Printed printed = workbench.run(("judge " + arguments).split(" ", -1));

        assertThat(printed.err()).startsWith("PerfChecker: ").contains(cause).doesNotContain("Exception");
        assertThat(printed.exitCode()).isEqualTo(2);
        assertThat(printed.out()).isEmpty();
        assertThat(requests).isEmpty();
    }

    @Test
    void downloadsNeedTheOptionOrATypedYes() {
        var answers = new ArrayList<Boolean>();
        whileJudging = job -> answers.add(job.downloadConsent().test("JSON must be downloaded."));

        assertThat(workbench.run("judge").err()).contains("JSON must be downloaded.", "--allow-downloads");
        workbench.run("judge", "--allow-downloads");
        for (String typed : List.of("", " Yes")) {
            workbench.terminal = new Terminal(true, true, false, 80, () -> typed);
            assertThat(workbench.run("judge").err()).contains("Download? [y/N]");
        }

        assertThat(answers).containsExactly(false, true, false, true);
    }

    @Test
    void aCancelExitsWith130WhetherOrNotThereIsAResult() {
        answer = Examples.judgement(Shard.WHOLE, true, SLOWER);
        assertThat(workbench.run("judge").exitCode()).isEqualTo(130);

        whileJudging = _ -> {
            throw new CancelledException();
        };
        assertThat(workbench.run("judge")).isEqualTo(new Printed(130, "", "Cancelled.\n"));
    }

    @Test
    void anUnexpectedErrorIsOneLineAndItsTraceGoesToALog() {
        whileJudging = _ -> {
            throw new NoClassDefFoundError("some/Class");
        };

        Path log = root.resolve("cache/last-error.log");
        assertThat(workbench.run("judge"))
                .isEqualTo(new Printed(
                        2, "", "PerfChecker: Unexpected error: some/Class. The details are in " + log + "\n"));
        assertThat(log).content().contains("NoClassDefFoundError", "\tat ");
    }

    @Test
    @Timeout(20)
    void watchingKeepsSavesMadeDuringARoundAndOutlivesAnError() {
        var save = new CompletableFuture<Runnable>();
        workbench.watch = (_, job, onSave) -> {
            save.complete(onSave);
            Waiting.until(() -> false, job.cancellation());
        };
        whileJudging = job -> {
            save.join().run();
            if (requests.size() == 2) {
                throw new UserError("The catalog is broken.");
            }
            if (requests.size() == 3) {
                job.cancellation().request();
            }
        };

        Printed printed = workbench.run("judge", "--watch", "--json");

        assertThat(printed.out()).isEqualTo(JudgementJson.write(answer).repeat(2));
        assertThat(printed.err()).contains("The catalog is broken.");
        assertThat(printed.exitCode()).isEqualTo(130);
    }
}

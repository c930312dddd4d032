package perfchecker.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import perfchecker.app.cli.InMemoryWorkbench.Opened;
import perfchecker.app.cli.InMemoryWorkbench.Printed;
import perfchecker.core.bisect.BisectRequest;
import perfchecker.core.bisect.Bisection;
import perfchecker.core.cases.CaseId;
import perfchecker.core.judge.Evidence;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.judge.Shard;
import perfchecker.core.measure.Metric;
import perfchecker.core.source.Commit;
import perfchecker.core.store.JudgementStore;
import perfchecker.core.usecase.Doctor;

class CommandsTest {
    private static final Commit GOOD = commit("1", "Release 1.2");
    private static final Commit BROKEN = commit("2", "Start on the parser");
    private static final Commit CULPRIT = commit("3", "Finish the parser");

    private InMemoryWorkbench workbench;
    private Path root;

    private static Commit commit(String digit, String subject) {
        return new Commit(digit.repeat(40), List.of(), subject, "Maintainer", Instant.parse("2026-01-31T09:00:00Z"));
    }

    @BeforeEach
    void setUp(@TempDir Path folder) throws IOException {
        root = Examples.newPackage(folder);
        workbench = new InMemoryWorkbench(root);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "demo",
                "open",
                "judge",
                "bisect",
                "profile",
                "doctor",
                "merge",
                "init",
                "plan",
                "preflight",
                "run",
                "compare",
                "check",
                "report",
                "migrate",
                "verify",
                "version"
            })
    void everyCommandIsListedAndHasHelpWithAnExample(String command) {
        Printed help = workbench.run(command, "--help");

        assertThat(help.exitCode()).isZero();
        assertThat(help.out())
                .containsSubsequence("Usage: perfchecker " + command, "Example", "  perfchecker " + command);
        assertThat(help.out()).doesNotContain("%%", "%n");
        assertThat(workbench.run("help", command)).isEqualTo(help);
        assertThat(workbench.run("--help").out()).contains("  " + command + " ");
    }

    @Test
    void theVersionIsThatOfTheBuild() {
        String version = workbench.run("version").out().strip();

        assertThat(Path.of("pom.xml")).content().contains("<version>" + version + "</version>");
        assertThat(workbench.run("--version").out()).isEqualToIgnoringNewLines("PerfChecker Workbench " + version);
    }

    @Test
    void anUnknownCommandIsAnError() {
        assertThat(workbench.run("juge"))
                .isEqualTo(new Printed(
                        2,
                        "",
                        "PerfChecker: Unknown command 'juge'. Did you mean judge?\nSee `perfchecker --help`.\n"));
    }

    @Test
    void theWindowNeedsADisplay() {
        assertThat(workbench.run().err()).contains("no display", "perfchecker judge");
        assertThat(workbench.run("open").exitCode()).isEqualTo(2);

        workbench.display = true;
        workbench.run();
        workbench.run("open", ".");
        assertThat(workbench.run("open", "absent").err()).contains("There is no folder");
        assertThat(workbench.windows).containsExactly(new Opened(null, null), new Opened(root, null));
    }

    @Test
    void theDemoOpensTheWindowOrPrintsItsTableAndSucceeds() {
        var request = new JudgeRequest(root, "v1", List.of(), null);
        workbench.demo = () -> request;
        workbench.judge = (_, _) -> new SavedJudgement(root, Examples.judgement(Shard.WHOLE, false, Examples.SLOWER));

        Printed printed = workbench.run("demo");
        assertThat(printed.exitCode()).isZero();
        assertThat(printed.out()).contains("1 of 1 case got slower");

        workbench.display = true;
        assertThat(workbench.run("demo")).isEqualTo(new Printed(0, "", ""));
        assertThat(workbench.windows).containsExactly(new Opened(root, request));
    }

    @Test
    void bisectNamesTheCulpritAndWhatWasSkipped() {
        var requests = new ArrayList<BisectRequest>();
        var culprit = new Bisection.Culprit(CULPRIT, GOOD, Examples.SLOWER.estimate(), List.of(BROKEN), "");
        var probes =
                List.of(new Bisection.Probe(CULPRIT, 1.1, ""), new Bisection.Probe(BROKEN, null, "It does not load."));
        workbench.bisect = (request, _) -> {
            requests.add(request);
            return new Bisection(
                    CaseId.of("parse"),
                    Metric.TIME,
                    List.of(GOOD, BROKEN, CULPRIT),
                    probes,
                    Set.of(),
                    List.of(culprit),
                    List.of());
        };

        assertThat(workbench.run("bisect", "v1", "--case=parse")).isEqualTo(new Printed(0, """
                Tried     Against good  Subject              Note
                22222222                Start on the parser  It does not load.
                33333333        +10.0%  Finish the parser

                33333333 made parse slower.
                  Finish the parser
                  Maintainer, 2026-01-31
                  Against 11111111: 17.6 µs → 19.4 µs, +10.4% (+8.4% … +12.4%)
                  The cause may also be in a commit between them that does not run: 22222222
                  See it with: git show 3333333333333333333333333333333333333333
                """, ""));
        assertThat(workbench
                        .run("bisect", "v1", "v2", "--case=parse", "--metric=memory", "--json")
                        .out())
                .containsSubsequence("{\"culprits\":[{", "\"commit\":\"" + CULPRIT.hash(), "\"ratio\":1.104");
        assertThat(requests.getLast())
                .isEqualTo(new BisectRequest(root, "v1", "v2", "parse", null, Metric.BYTES, MeasureOptions.DEFAULTS));
    }

    @Test
    void bisectWithoutACulpritSaysWhyAndExitsWith3() {
        workbench.bisect = (_, _) -> new Bisection(
                CaseId.of("parse"),
                Metric.TIME,
                List.of(GOOD),
                List.of(),
                Set.of(),
                List.of(),
                List.of("Both ends are the same."));

        assertThat(workbench.run("bisect", "v1", "--expr=f()"))
                .isEqualTo(
                        new Printed(3, "No commit was found that made parse slower.\n\nBoth ends are the same.\n", ""));
        assertThat(workbench.run("bisect", "v1").err()).contains("--case=ID");
    }

    @Test
    void doctorListsChecksThenTheNoisiestCaseFirst() {
        workbench.doctor = (_, _, _) -> new Doctor.Report(
                List.of(new Doctor.Check("Julia", true, "1.12.5"), new Doctor.Check("Cache", false, "It is full.")),
                List.of(
                        new Doctor.Sensitivity(CaseId.of("sum"), 12, 0.002, 0.006),
                        new Doctor.Sensitivity(CaseId.of("sort"), 12, 0.011, 0.034)));

        assertThat(workbench.run("doctor")).isEqualTo(new Printed(1, """
                ok      Julia: 1.12.5
                problem Cache: It is full.

                Case  Pairs  Noise  Smallest change found
                sort     12   1.1%                   3.4%
                sum      12   0.2%                   0.6%

                With a tolerance of zero, this machine can find a slowdown of 3.4% in every case.
                """, ""));
    }

    @Test
    void mergeGivesTheExitCodeOfTheWholeRun() {
        saveShard(1, Examples.SAME);
        saveShard(2, Examples.SLOWER);

        assertThat(workbench.run("merge", "1").err()).contains("Missing shards: 2/2");
        Printed merged = workbench.run("merge", "2", "1", "--reports=all", "--json");

        assertThat(merged.exitCode()).isEqualTo(1);
        assertThat(root.resolve("all/judgement.json")).content().isEqualTo(merged.out());
        assertThat(root.resolve("all/judgement.md")).content().contains("1 of 2 cases got slower");
    }

    @Test
    void verifyTellsWholeLegacyAndDamagedBundlesApart() throws IOException {
        saveShard(1, Examples.SAME);
        String option = "--bundle=1/bundles/baseline";
        assertThat(workbench.run("verify", option)).isEqualTo(new Printed(0, """
                {"files":["artifacts.json","diagnostics.jsonl","manifest.json","measurement-definitions.json",\
                "observations.jsonl"],"schema_version":"perfchecker-bundle-integrity/1","status":"verified","verified":true}
                """, ""));

        Files.writeString(root.resolve("1/bundles/baseline/diagnostics.jsonl"), "\n");
        assertThat(workbench.run("verify", option).err()).contains("diagnostics.jsonl has changed");

        Files.delete(root.resolve("1/bundles/baseline/integrity.json"));
        assertThat(workbench.run("verify", option).exitCode()).isEqualTo(2);
        assertThat(workbench.run("verify", option, "--require-integrity").exitCode())
                .isEqualTo(2);
        Printed legacy = workbench.run("verify", option, "--require-integrity=no");
        assertThat(legacy.exitCode()).isEqualTo(1);
        assertThat(legacy.out()).contains("legacy_unverified");
    }

    private void saveShard(int index, Row row) {
        var evidence = new Evidence(root, Examples.JULIA, 1, null, List.of());
        Path reports = root.resolve(Integer.toString(index));
        new JudgementStore()
                .save(root, reports, Examples.judgement(new Shard(index, 2), false, row), evidence, evidence, Map.of());
    }
}

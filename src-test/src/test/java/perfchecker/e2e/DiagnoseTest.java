package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.TextFiles;
import perfchecker.core.diagnosis.Finding;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;

/// `discover`, `diagnose`, `advise` and `investigate`, with real Julia.
class DiagnoseTest {
    private static final String STABLE = """
            pick(x, mode) = mode === :i ? 1 : mode === :f ? 1.0 : mode === :s ? "a" : mode === :c ? 'c' : x
            function stable(xs = collect(1:50); scale = 2)
                isempty(xs) && throw(ArgumentError("no $(typeof(xs)) in $xs"))
                @debug "summing" xs
                counts = Dict(string(x) => x for x in xs)
                found = something(findfirst(>(3), xs), 0)
                return sign(sum(x * scale for x in sort(xs; by = abs)) + pick(xs, :i) + found + length(counts))
            end
            """;
    private static final String BOXED = """
            function boxed()
                n = 0
                foreach(x -> n += x > 0, rand(500))
                return sign(n)
            end
            """;
    private static final String GLOBAL = "rate = 1\nuntyped() = sign(sum(x * rate for x in 1:500))\n";

    @TempDir
    Path folder;

    private static List<String> rules(JsonNode report, String scenario) {
        return report.path("records")
                .valueStream()
                .filter(record -> record.path("scenario").stringValue().equals(scenario))
                .flatMap(record -> record.path("findings").valueStream())
                .map(finding -> finding.path("rule_id").stringValue())
                .toList();
    }

    @Test
    void inferenceNamesEachCauseIsSilentOnStableCodeAndPutsNewFindingsFirst() throws IOException {
        var sample = new SamplePackage(folder.resolve("p")).source(STABLE + BOXED + "untyped() = 1\nwrong() = 2");
        sample.scenarios("stable").write("perf/cases.jl", """
                using Sample
                case_of(f) = (prepare = () -> [1], operation = _ -> f(), verify = (_, result) -> result == 1)
                make_case(p) = case_of(getfield(Sample, Symbol(p["function"])))
                """);
        sample.catalog(Stream.of("stable", "boxed", "untyped", "wrong")
                        .map(name -> SamplePackage.entry(name, "parameters = {function = \"" + name + "\"}"))
                        .toArray(String[]::new))
                .commit("Start");
        sample.source(GLOBAL + STABLE + BOXED + "wrong() = 2");
        Map<Path, String> before = sample.digests();
        Path reports = folder.resolve("out");

        SamplePackage.Run run =
                sample.run("diagnose", "--tools=inference,alloccheck", "--against=HEAD", "--reports=" + reports);

        assertThat(run.exitCode()).as(run.err()).isEqualTo(1);
        assertThat(run.err())
                .startsWith("New: src/Sample.jl:4:")
                .contains("boxes the variable n", "AllocCheck is not installed")
                .doesNotContain("New: src/Sample.jl:13");
        JsonNode report = Json.read(reports.resolve("diagnosis.json"));
        assertThat(rules(report, "stable")).isEmpty();
        assertThat(rules(report, "boxed"))
                .contains("inference.boxed_capture", "inference.runtime_dispatch", "inference.abstract_result");
        assertThat(rules(report, "untyped")).contains("inference.untyped_global");
        assertThat(report.findParents("rule_id"))
                .filteredOn(finding -> finding.path("rule_id").stringValue().equals("inference.boxed_capture"))
                .allSatisfy(finding -> assertThat(finding.path("evidence")
                                .path(Finding.PROFILE_SHARE)
                                .doubleValue())
                        .isPositive());
        assertThat(sample.digests()).isEqualTo(before);
        assertThat(sample.run("diagnose", "--reports=" + reports).err()).contains("--force");
        assertThat(sample.run("diagnose", "--case=absent").err()).contains("There is no case");

        SamplePackage.Run advice = sample.run("advise", "--source=" + reports.resolve("diagnosis.json"));
        assertThat(advice.json().findValuesAsString("rule_id"))
                .contains("evidence.correctness", "evidence.analyzer", "inference.boxed_capture");
        Schemas.assertValid("investigation", reports.resolve("diagnosis.json"));
    }

    @Test
    void theWatchingToolsSeeGrowthGarbageAndWaitsBeforeTheCleanup() {
        var sample = new SamplePackage(folder.resolve("p")).source("").catalog(SamplePackage.entry("grow", ""));
        sample.write("perf/cases.jl", """
                function grow(state)
                    gate = ReentrantLock()
                    waiter = lock(() -> (task = @async(lock(() -> nothing, gate)); yield(); task), gate)
                    wait(waiter)
                    push!(state, zeros(500_000))
                    GC.gc(false)
                    return length(state)
                end
                make_case(_) = (prepare = () -> [], operation = grow, verify = (_, n) -> n == 1, cleanup = empty!)
                """);

        SamplePackage.Run run = sample.run("diagnose", "--tools=gc,locks,memory,latency");

        assertThat(run.exitCode()).as(run.err()).isZero();
        assertThat(rules(run.json(), "grow"))
                .containsExactly("memory.gc_pressure", "concurrency.lock_contention", "memory.state_growth");
        assertThat(run.json().at("/records/3/measurements").propertyNames())
                .containsExactlyInAnyOrder("load_seconds", "first_case_seconds", "warm_case_seconds");
    }

    @Test
    void anInvestigationKeepsToItsBudgetsAndFailsWhenNothingCompletes() {
        var sample = new SamplePackage(folder.resolve("p"))
                .source("fine() = 1\nendless() = (sleep(1000); 1)")
                .scenarios("fine", "endless");
        Path reports = folder.resolve("out");

        SamplePackage.Run counted = sample.run(
                "investigate",
                "--case=fine",
                "--tools=jet,inference",
                "--max-experiments=1",
                "--samples=3",
                "--reports=" + reports);
        SamplePackage.Run timed = sample.run("investigate", "--case=endless", "--budget-seconds=2");

        assertThat(counted.exitCode()).as(counted.err()).isZero();
        assertThat(counted.json().path("status").stringValue()).isEqualTo("budget_exhausted");
        assertThat(counted.json().path("experiments").findValuesAsString("action"))
                .containsExactly("run");
        assertThat(counted.json().path("unexecuted").toString())
                .contains("JET is not installed", "limit of experiments");
        assertThat(counted.json().path("advice").findValuesAsString("rule_id")).containsExactly("evidence.samples");
        assertThat(timed.exitCode()).isEqualTo(1);
        assertThat(timed.json().path("unexecuted").toString()).contains("The time was up");
        Schemas.assertValid("investigation", reports.resolve("investigation.json"));
    }

    @Test
    void discoverySplitsBySyntaxAndKeepsIdsWhenTestsAreInserted() {
        String tests = "@test all(x -> x == 1, v)\n@test 3 == f(\"a == b\")\n@test_throws DomainError g(-1)\n";
        var sample = new SamplePackage(folder.resolve("p"))
                .source("fine() = 1")
                .scenarios("fine")
                .write("test/runtests.jl", tests);
        sample.write(
                ".github/workflows/ci.yml", "jobs: {test: {runs-on: x, strategy: {matrix: {version: [lts, '1']}}}}\n");
        Path reports = folder.resolve("out");
        sample.run("discover", "--reports=" + reports);
        JsonNode first = Json.read(reports.resolve("discovery.json"));
        sample.write(
                "test/runtests.jl",
                "\uFEFF@test h() == 1\r\n@testset \"\uFEFF\" begin @test true end\r\n" + tests.replace("\n", "\r\n"));

        sample.run("sync", "--previous=" + reports.resolve("discovery.json"), "--reports=" + reports);

        JsonNode sync = Json.read(reports.resolve("sync.json"));
        assertThat(first.findValuesAsString("operation_candidate"))
                .containsExactly("all((x->x == 1), v)", "f(\"a == b\")", "g(-1)");
        assertThat(sync.path("proposals").findValuesAsString("id"))
                .hasSize(5)
                .containsAll(first.path("candidates").findValuesAsString("id"));
        assertThat(sync.path("changes").findValuesAsString("file")).containsExactly("test/runtests.jl");
        assertThat(sync.path("coverage")).hasSize(2);
        Schemas.assertValid("investigation", reports.resolve("discovery.json"));
        Schemas.assertValid("investigation", reports.resolve("sync.json"));
    }

    @Test
    void theRealJetAquaAndSnoopCompileAreUsed() {
        String project = System.getenv("PERFCHECKER_TEST_ANALYZERS");
        assumeTrue(project != null, "PERFCHECKER_TEST_ANALYZERS names no project with JET, Aqua and SnoopCompileCore");
        var sample = new SamplePackage(folder.resolve("p"))
                .source("export missing_name\n" + GLOBAL)
                .scenarios("untyped");
        Stream.of("Project.toml", "Manifest.toml")
                .forEach(file -> sample.write("perf/" + file, TextFiles.read(Path.of(project, file))));
        Map<String, String> usualDepots =
                Map.of("JULIA_DEPOT_PATH", System.getenv().getOrDefault("JULIA_DEPOT_PATH", File.pathSeparator));

        SamplePackage.Run run =
                sample.runWith(usualDepots, "diagnose", "--tools=jet,aqua,snoopcompile", "--timeout=600");

        assertThat(run.exitCode()).as(run.err()).isZero();
        assertThat(run.json().at("/records/0/checks/undefined_exports").booleanValue())
                .isFalse();
        assertThat(run.json().at("/records/0/checks/piracies").booleanValue()).isTrue();
        assertThat(run.json().at("/records/1/findings").toString())
                .contains("inference.runtime_dispatch", "src/Sample.jl");
        assertThat(run.json().at("/records/2/measurements/inference_seconds").doubleValue())
                .isPositive();
        assertThat(sample.runWith(usualDepots, "tools", "--search=jet")
                        .json()
                        .at("/tools/0/installed")
                        .booleanValue())
                .isTrue();
    }
}

package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.AtomicFiles;
import perfchecker.core.TextFiles;
import perfchecker.core.bundle.BundleReader;
import perfchecker.core.json.Json;
import perfchecker.core.json.Toml;
import perfchecker.core.json.TomlText;
import perfchecker.core.store.SuiteReportFolder;
import perfchecker.core.suite.Suite;
import perfchecker.e2e.SamplePackage.Run;
import tools.jackson.databind.JsonNode;

/// Feature suites on the built-in engine, with real Julia and real Git.
class SuiteTest {
    @TempDir
    Path folder;

    private JsonNode result() {
        return Json.read(folder.resolve("perf/results/suite-result.json"));
    }

    private Map<String, JsonNode> runs() {
        return result().path("runs")
                .valueStream()
                .collect(Collectors.toMap(run -> Json.text(run, "feature"), run -> run));
    }

    private Path bundle() {
        return new SuiteReportFolder(folder.resolve("perf/results")).latestBundle();
    }

    @Test
    void whatInitWritesRunsAtOnceAndFitsTheSchemas() throws IOException {
        var sample = new SamplePackage(folder).source("");
        assertThat(sample.run("init").out().lines()).hasSize(3);
        assertThat(sample.run("init").exitCode()).isEqualTo(2);
        sample.commit("Start");
        Map<Path, String> before = sample.digests();

        Run run = sample.run("run", "--progress=jsonl");

        assertThat(run.out().lines()).as(run.err()).hasSize(9).endsWith("VALIDATED");
        assertThat(run.out())
                .contains(
                        "PERFCHECKER_PROGRESS {\"blocked\":0,\"completed\":1,\"current_run\":null,\"failed\":0,\"fraction\":1.0");
        assertThat(run.exitCode()).isZero();
        assertThat(sample.digests()).isEqualTo(before);
        assertThat(sample.run("plan").out())
                .startsWith("PerfChecker plan sample [ci] — 1 runs")
                .contains("dev@0.1.0       benchmark       smoke");
        sample.run("plan", "--output=plan.json");
        Run check = sample.run(
                "check", "--baseline=" + bundle(), "--candidate=" + bundle(), "--limit=julia.wall.time=0.05");
        assertThat(check).isEqualTo(new Run(0, "QUALIFIED", ""));

        Schemas.assertValid("suite-plan", folder.resolve("plan.json"));
        Schemas.assertValid("suite-result", folder.resolve("perf/results/suite-result.json"));
        Schemas.assertValid("version-comparison", folder.resolve("perf/results/version-comparison.json"));
        Schemas.assertValid("run-bundle", bundle().resolve("manifest.json"));
        Schemas.assertValid("comparison", folder.resolve("perf/comparison/comparison.json"));
    }

    @Test
    void eachFeatureEndsInItsOwnWay() {
        String work = "perf_workload(state) = 1\n";
        var sample = new SamplePackage(folder)
                .source("const SEEN = Int[]")
                .features(
                        """
                feature(:fresh; oracle = OracleSpec()), feature(:isolated; oracle = OracleSpec()),
                feature(:reused; state_policy = :reuse, options = Dict(:samples => 3, :evals => 2)),
                feature(:wrong; oracle = OracleSpec()), feature(:undeclared), feature(:exits),
                feature(:blocked; probes = [ProbeSpec(:gpu)]), feature(:degraded; probes = [ProbeSpec(:gpu; blocking = false)]),
                feature(:leaks; options = Dict(:samples => 3, :external_memory_probe => :held, :require_external_balance => true)),
                feature(:big; options = Dict(:samples => 1, :resource_upper_limits => Dict(:rss_after_bytes => 1e6))),
                feature(:future; julia_since = "99")
                """,
                        Map.ofEntries(
                                Map.entry(
                                        "fresh",
                                        "using Sample\nperf_setup() = Int[]\nperf_workload(s) = push!(Sample.SEEN, length(push!(s, 1)))\nperf_oracle(s, r) = s == [1]"),
                                Map.entry(
                                        "isolated",
                                        "using Sample\n" + work
                                                + "perf_oracle() = isempty(Sample.SEEN) && @__MODULE__() === Main"),
                                Map.entry(
                                        "reused",
                                        "perf_setup() = [0, 0]\nperf_workload(s) = s[1] += 1\nperf_synchronize(s, r) = s[2] += 1\nperf_cleanup(s) = write(\"calls\", repr(s))"),
                                Map.entry("wrong", work + "perf_oracle(state, result) = \"wrong answer\""),
                                Map.entry("undeclared", work + "perf_oracle(state, result) = false"),
                                Map.entry("exits", "perf_workload(state) = exit(3)"),
                                Map.entry(
                                        "blocked",
                                        work + "perf_probe_gpu() = (status = :missing, message = \"no device\")"),
                                Map.entry("degraded", work),
                                Map.entry(
                                        "leaks",
                                        "const LIVE = Ref(0)\nperf_workload(state) = LIVE[] += 8\nheld() = (live_bytes = LIVE[],)"),
                                Map.entry("big", work),
                                Map.entry("future", work)));
        sample.write("perf/results/suite-result.json", "stale");

        Run blocked = sample.run("run");
        assertThat(blocked.err())
                .contains(
                        "compatibility preflight failed", "blocked[dev@0.1.0]: The probe gpu did not pass: no device");
        assertThat(blocked.exitCode()).isOne();
        assertThat(folder.resolve("perf/results/suite-result.json")).doesNotExist();

        Run run = sample.run("run", "--preflight=false");

        assertThat(result().path("runs").valueStream().map(one -> Json.text(one, "status")))
                .as(run.err())
                .containsExactly(
                        "pass",
                        "pass",
                        "pass",
                        "invalid",
                        "pass",
                        "error",
                        "blocked",
                        "pass",
                        "invalid",
                        "invalid",
                        "unavailable");
        assertThat(run.err())
                .contains(
                        "\"wrong answer\"",
                        "add oracle = OracleSpec()",
                        "exited with code 3",
                        "out of balance by 32 bytes",
                        "rss_after_bytes is");
        assertThat(runs().get("degraded").at("/qualification/verdict").stringValue())
                .isEqualTo("executed_with_warnings");
        assertThat(folder.resolve("calls")).hasContent("[7, 7]");
        assertThat(run.out()).isEqualTo("EXECUTION_FAILED");
        assertThat(run.exitCode()).isOne();
    }

    @Test
    void releasesComeFromTheRegistryAndTheSecondRunNeedsNoPkg(@TempDir Path depot) throws IOException {
        var sample = new SamplePackage(folder);
        var versions = new StringBuilder();
        for (String version : List.of("0.1.0", "0.2.0")) {
            sample.write("Project.toml", SamplePackage.PROJECT.replace("0.1.0", version))
                    .source("work() = spin(" + (version.equals("0.1.0") ? 100 : 200) + ")")
                    .commit(version);
            versions.append(
                    "[\"%s\"]\ngit-tree-sha1 = \"%s\"\n".formatted(version, sample.git("rev-parse", "HEAD^{tree}")));
        }
        String uuid = Json.text(Toml.read(folder.resolve("Project.toml")), "uuid");
        Path registry = depot.resolve("registries/Local");
        AtomicFiles.writeString(
                registry.resolve("Registry.toml"),
                "name = \"Local\"\nuuid = \"%s\"\n[packages]\n%s = {name = \"Sample\", path = \"S\"}\n"
                        .formatted(UUID.randomUUID(), uuid));
        AtomicFiles.writeString(
                registry.resolve("S/Package.toml"),
                "name = \"Sample\"\nuuid = \"%s\"\nrepo = \"file://%s\"\n".formatted(uuid, folder));
        AtomicFiles.writeString(registry.resolve("S/Versions.toml"), versions.toString());
        sample.source("work() = spin(300)").commit("Slower");
        sample.git("branch", "next");
        // The worker environment leads to the work tree, which carries the number of the last release.
        sample.source("work() = spin(400)")
                .features("feature(:work)", Map.of("work", "using Sample\nperf_workload(state) = Sample.work()"))
                .write(
                        "perf/runner/Project.toml",
                        "[deps]\nSample = \"%s\"\n[sources]\nSample = {path = \"../..\"}\n".formatted(uuid));
        Map<String, String> variables = Map.of("JULIA_DEPOT_PATH", depot + File.pathSeparator);
        String local = "--candidate={\"package\":\"Sample\",\"label\":\"local\",\"revision\":\"HEAD~2\"}";
        String remote =
                "--candidate={\"package\":\"Sample\",\"label\":\"remote\",\"revision\":\"next\",\"source\":\"file://"
                        + folder + "\"}";

        Run first = sample.runWith(variables, "run", local, remote, "--allow-downloads");

        assertThat(first.out()).as(first.err()).isEqualTo("EXECUTED");
        assertThat(result().path("runs")
                        .valueStream()
                        .map(run -> Json.text(run, "version") + " "
                                + Math.round(run.at("/summary/min_time").doubleValue() / 1e5)))
                .containsExactly("0.1.0 1", "0.2.0 2", "dev@0.2.0 4", "local 1", "remote 3");

        Map<Path, Long> resolutions = changeTimes(SamplePackage.HOME.resolve("cache/resolutions"));
        Run second = sample.runWith(variables, "run", local, remote, "--verbose", "--limit=julia.wall.time=0.2");

        assertThat(changeTimes(SamplePackage.HOME.resolve("cache/resolutions"))).isEqualTo(resolutions);
        assertThat(second.err()).contains("regressed", "[0.1.0 → 0.2.0]").doesNotContainIgnoringCase("precompil");
        assertThat(second.exitCode()).isOne();
    }

    private static Map<Path, Long> changeTimes(Path top) throws IOException {
        try (Stream<Path> files = Files.walk(top)) {
            return files.collect(
                    Collectors.toMap(file -> file, file -> file.toFile().lastModified()));
        }
    }

    @Test
    void aFaultInTheSuiteFileIsNamedWithItsLine() {
        var sample = new SamplePackage(folder)
                .source("")
                .write("perf/suite.jl", "using PerfChecker\n\nbuild_suite() = run_suite()\n");
        Run unknown = sample.run("plan");
        assertThat(unknown.err()).contains("run_suite", "suite.jl:3", "only these names");
        assertThat(unknown.exitCode()).isEqualTo(2);

        sample.features("feature(:a), feature(:a)", Map.of("a", ""));
        assertThat(sample.run("plan").err()).contains("two features with the id \"a\"");

        sample.features("feature(:a; since = \"9\")", Map.of());
        Run nothing = sample.run("run");
        assertThat(nothing.out()).isEqualTo("NOT_EXECUTED");
        assertThat(nothing.exitCode()).isOne();
    }

    @Test
    void aCancelledRunKeepsWhatHadEnded() throws Exception {
        var sample = new SamplePackage(folder)
                .source("")
                .features(
                        "feature(:quick), feature(:slow)",
                        Map.of(
                                "quick",
                                "perf_workload(state) = 1",
                                "slow",
                                "perf_workload(state) = (touch(\"begun\"); sleep(600))\nperf_cleanup(state) = touch(\"cleaned\")"));

        assertThat(sample.cancelOnce(folder.resolve("begun"), "run")).isEqualTo(130);

        assertThat(folder.resolve("cleaned")).exists();
        assertThat(runs()).containsOnlyKeys("quick");
        assertThat(Json.text(new BundleReader(bundle()).manifest(), "state")).isEqualTo("partial");
    }

    @Test
    void featuresAreJudgedAndBisected() {
        String oracle = "\nperf_oracle(state, result) = result == 1";
        var sample = new SamplePackage(folder)
                .source("work() = spin(100); rest() = spin(50)")
                .features(
                        "feature(:work; oracle = OracleSpec()), feature(:rest; state_policy = :reuse), feature(:later; since = \"0.2\")",
                        Map.of(
                                "work",
                                "using Sample\nperf_workload(state) = Sample.work()" + oracle,
                                "rest",
                                "using Sample\nperf_workload(state) = Sample.rest()",
                                "later",
                                "perf_workload(state) = 1"));
        // An export has no such folder.
        sample.write(Suite.USUAL_PATH, TextFiles.read(folder.resolve(Suite.USUAL_PATH)) + "@assert isdir(\".git\")\n");
        String good = sample.commit("Start");
        String bad = sample.write("Project.toml", SamplePackage.PROJECT.replace("0.1.0", "0.2.0"))
                .source("work() = spin(200); rest() = spin(50)")
                .commit("Slower");

        Run judged = sample.judge(good);

        assertThat(Stream.of("work", "rest", "later").map(judged::verdict)).containsExactly("slower", "same", "new");
        assertThat(Json.text(judged.time("work"), "correctness")).isEqualTo("passed");
        assertThat(sample.run("bisect", good, bad, "--case=work", "--json")
                        .json()
                        .at("/culprits/0/commit")
                        .stringValue())
                .isEqualTo(bad);
    }

    @Test
    void theRealCollectorsTakeTheSamples() {
        String project = SamplePackage.realPackages().replace("--project=", "");
        var sample = new SamplePackage(folder)
                .source("")
                .features(
                        "feature(:work; backend = :benchmark), FeatureSpec(:chair; entrypoint = joinpath(@__DIR__, \"work.jl\"), workload = :work, backend = :chairmark)",
                        Map.of("work", "using Sample\nperf_workload(state) = (Sample.spin(100); zeros(1000))"));
        sample.write(
                "perf/suite.jl",
                TextFiles.read(folder.resolve("perf/suite.jl"))
                        .replace("joinpath(@__DIR__, \"runner\")", TomlText.quote(project)));

        assertThat(sample.run("run").out()).isEqualTo("EXECUTED");

        assertThat(runs().get("work").at("/summary/min_time").doubleValue()).isBetween(1e5, 1.5e5);
        assertThat(runs().get("chair").at("/summary/min_time").doubleValue()).isBetween(1e-4, 1.5e-4);
        assertThat(runs().values())
                .allSatisfy(run ->
                        assertThat(run.at("/summary/min_memory").doubleValue()).isBetween(8000.0, 8200.0));
        assertThat(bundle().resolve("measurement-definitions.json"))
                .content()
                .contains("julia.gc.time/benchmarktools-v1/fresh-state-evals1-v1", "julia.gc.fraction/chairmarks-v1");
    }
}

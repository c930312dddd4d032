package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import perfchecker.core.cases.Workload;
import perfchecker.core.measure.Metric;
import perfchecker.e2e.SamplePackage.Run;

/// Needs a Julia project with BenchmarkTools and Chairmarks.
class RealCollectorsTest {
    @TempDir
    Path folder;

    @Test
    void aSuiteRunsUnchanged() {
        String project = SamplePackage.realPackages();
        String suite = """
                Pkg.activate(mktempdir()); isdir(".") && Pkg.develop(path = "..")
                using BenchmarkTools, Sample
                const SUITE = BenchmarkGroup()
                SUITE["spin"] = BenchmarkGroup(["hot"])
                SUITE["spin"]["f", 1] = @benchmarkable Sample.f()
                SUITE["state"]["stated"] = @benchmarkable push!(v, 1) setup = (v = Int[]) teardown = (@assert length(v) in (1, 7)) evals = 7
                SUITE["state"]["consumed"] = @benchmarkable (pop!(v); Sample.spin(20)) setup = (v = [1])
                """;
        var sample = new SamplePackage(folder).source("f() = spin(100)");
        sample.write(Workload.SuiteLeaf.FILE, suite + "SUITE[\"old\"] = @benchmarkable 1\n")
                .commit("Start");
        sample.source("f() = spin(200); g() = 1")
                .write(Workload.SuiteLeaf.FILE, suite + "SUITE[\"added\"] = @benchmarkable Sample.g()\n");

        Run run = sample.judge(project, "--tolerance=0.3");

        assertThat(Stream.of("spin/(\"f\", 1)", "state/consumed", "added", "old")
                        .map(run::verdict))
                .containsExactly("slower", "same", "new", "removed");
        assertThat(run.time("state/stated").path("pairs").intValue()).isPositive();
        assertThat(sample.judge("WORKTREE", project, "--case=hot").ids()).containsExactly("spin/(\"f\", 1)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"benchmark", "chairmark"})
    void aScenarioIsJudgedWithTheCollectorThatItNames(String collector) {
        String project = SamplePackage.realPackages();
        var sample = new SamplePackage(folder).source("f() = spin(100)").scenarios();
        sample.catalog(SamplePackage.entry(
                        "f", "parameters = {function = \"f\"}\ncollectors = [\"" + collector + "\"]"))
                .commit("Start");
        sample.source("f() = spin(200)");

        Run run = sample.judge(project);

        assertThat(run.time("f").path("collector").stringValue()).isEqualTo(collector);
        assertThat(run.time("f").path("ratio").doubleValue()).isCloseTo(2, within(0.1));
        assertThat(run.row("f", Metric.BYTES).path("verdict").stringValue()).isEqualTo("same");
    }
}

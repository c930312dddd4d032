package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.measure.Metric;
import perfchecker.core.store.JudgementStore;
import perfchecker.e2e.SamplePackage.Run;

class VerdictTest {
    @TempDir
    Path folder;

    @Test
    void findsTenPercentInOneOfTenCasesAndLeavesTheRepositoryAlone() throws IOException {
        String[] names = IntStream.range(0, 10).mapToObj(index -> "f" + index).toArray(String[]::new);
        String source =
                Arrays.stream(names).map(name -> name + "() = spin(100)\n").collect(Collectors.joining());
        var sample = new SamplePackage(folder).source(source).scenarios(names);
        sample.commit("Start");
        sample.source(source.replace("f3() = spin(100)", "f3() = spin(110)"));
        Map<Path, String> before = sample.digests();

        Run run = sample.judge();

        assertThat(run.exitCode()).isOne();
        for (String name : names) {
            assertThat(run.verdict(name)).as(name).isEqualTo(name.equals("f3") ? "slower" : "same");
            assertThat(run.time(name).path("correctness").stringValue()).isEqualTo("passed");
        }
        assertThat(run.time("f3").path("ratio").doubleValue()).isCloseTo(1.10, within(0.03));
        assertThat(sample.digests()).isEqualTo(before);
        assertThat(sample.git("status", "--porcelain")).isEqualTo("M src/Sample.jl");
        Path saved = new JudgementStore().list(folder).getFirst().folder();
        assertThat(saved.resolve("judgement.md")).content().contains("f3");
        assertThat(sample.run("verify", "--bundle=" + saved.resolve("bundles/candidate"))
                        .exitCode())
                .isZero();
    }

    @Test
    void namesFasterHeavierNewAndRemovedCases() {
        var sample = new SamplePackage(folder)
                .source("quick() = spin(300); heavy() = spin(500); old() = 1")
                .scenarios("quick", "heavy", "old");
        sample.commit("Start");
        sample.source("quick() = spin(100); heavy() = (Base.donotdelete(zeros(8)); spin(500)); added() = 1")
                .scenarios("quick", "heavy", "added");

        Run run = sample.judge();

        assertThat(Stream.of("quick", "heavy", "added", "old").map(run::verdict))
                .containsExactly("faster", "same", "new", "removed");
        assertThat(run.row("heavy", Metric.BYTES).path("verdict").stringValue()).isEqualTo("slower");
        assertThat(run.exitCode()).isOne();
    }

    @Test
    void measuresATypedExpressionAndFlagsAConstant() {
        var sample = new SamplePackage(folder).source("work(x) = spin(50x)");
        sample.commit("Start");
        sample.source("work(x) = spin(100x)");

        Run run = sample.judge("trunk", "--setup=x = 2", "--expr=Sample.work(x)");
        Run folded = sample.judge("--expr=sin(1.0)", "--tolerance=0.5");

        assertThat(run.time("Sample.work(x)").path("ratio").doubleValue()).isCloseTo(2, within(0.1));
        assertThat(run.time("Sample.work(x)").path("correctness").stringValue()).isEqualTo("not_checked");
        assertThat(folded.notes("sin(1.0)")).contains("empty loop");
    }

    @Test
    void comparesTwoImplementations() {
        var sample = new SamplePackage(folder)
                .source("slow() = spin(200); fast() = spin(100)")
                .scenarios();
        sample.catalog(
                SamplePackage.entry("task", "implementation = \"a\"\nparameters = {function = \"slow\"}"),
                SamplePackage.entry("task", "implementation = \"b\"\nparameters = {function = \"fast\"}"));

        Run run = sample.judge("--implementations=a,b");

        assertThat(run.verdict("task")).isEqualTo("faster");
        assertThat(run.exitCode()).isZero();
        assertThat(sample.judge("--implementations=a,c").err()).contains("task [b]");
    }

    @Test
    void latencyHasRowsOfItsOwn() {
        var sample = new SamplePackage(folder).source("f() = spin(100)").scenarios("f");
        sample.commit("Start");
        sample.source("f() = spin(100)\n__init__() = sleep(0.3)");

        Run run = sample.judge("--latency", "--budget-seconds=20");

        assertThat(run.ids())
                .containsExactlyInAnyOrder("f", "latency/precompile", "latency/load", "latency/first-call/f");
        assertThat(run.time("latency/load").path("ratio").doubleValue()).isGreaterThan(2);
        assertThat(run.time("latency/first-call/f").path("pairs").intValue()).isPositive();
    }

    @Test
    void shardsCoverEveryCaseOnceAndMerge() {
        var sample = new SamplePackage(folder)
                .source("a() = spin(100); b() = a(); c() = a()")
                .scenarios("a", "b", "c");
        sample.commit("Start");

        Run first = sample.judge("--shard=1/2", "--reports=perf/results/1");
        Run second = sample.judge("--shard=2/2", "--reports=perf/results/2");
        Run merged = sample.run("merge", "perf/results/1", "perf/results/2", "--json");

        assertThat(first.ids()).containsExactlyInAnyOrder("a", "c");
        assertThat(second.ids()).containsExactly("b");
        assertThat(merged.ids()).containsExactlyInAnyOrder("a", "b", "c");
        assertThat(merged.exitCode()).isZero();
    }

    @Test
    void aShortBudgetGivesUndecidedAndNeverSame() {
        var sample = new SamplePackage(folder).source("f() = spin(300_000)").scenarios("f");
        sample.commit("Start");
        sample.source("f() = spin(600_000)");

        Run run = sample.judge("--budget-seconds=3");

        assertThat(run.verdict("f")).isEqualTo("undecided");
        assertThat(run.exitCode()).isEqualTo(3);
    }

    @Test
    void theDoctorTellsTheSmallestChange() {
        var sample = new SamplePackage(folder).source("f() = spin(100)").scenarios("f");

        Run run = sample.run("doctor");

        assertThat(run.exitCode()).isZero();
        assertThat(run.out()).contains("Julia", "Sample").containsPattern("f .*\\d%");
    }

    @Test
    void theDemoPrintsItsVerdictWithoutADisplay() {
        Run run = new SamplePackage(folder).run("demo");

        assertThat(run.exitCode()).isZero();
        assertThat(run.out()).contains("slower", "same");
    }
}

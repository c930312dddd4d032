package perfchecker.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.cases.Catalog;
import perfchecker.core.catalog.CatalogReader;

class PlannedRunTest {
    private final List<SamplePackage> packages;

    PlannedRunTest() throws IOException {
        packages = SamplePackage.readAll(
                Path.of(System.getProperty("perfchecker.checkout"), Workshop.RESOURCES, "packages"));
    }

    @Test
    void everyBeginningOfThePlanHasEachExperiment() {
        Map<Experiment, Integer> counts =
                Arrays.stream(Experiment.values()).collect(Collectors.toMap(each -> each, Experiment::defaultRuns));

        List<PlannedRun> plan = PlannedRun.interleave(counts, List.of("A", "B"));

        assertThat(plan).doesNotHaveDuplicates();
        assertThat(plan.subList(0, counts.size()))
                .extracting(PlannedRun::experiment)
                .containsExactly(Experiment.values());
        assertThat(plan.subList(0, plan.size() / 2))
                .filteredOn(run -> run.experiment() == Experiment.UNCALLED)
                .hasSizeBetween(45, 55);
    }

    @Test
    void aCandidateDiffersOnlyInItsPlantsAndANewComment() {
        for (SamplePackage baseline : packages) {
            var run = new PlannedRun(Experiment.PLANTED, baseline.name(), 0);
            List<String> original = baseline.source().lines().toList();

            List<String> changed = run.candidate(baseline)
                    .source()
                    .lines()
                    .filter(line -> !original.contains(line))
                    .toList();

            assertThat(changed).hasSize(4).last().asString().startsWith("# ");
            assertThat(run.plantedCases(baseline))
                    .allMatch(id -> changed.stream().anyMatch(line -> line.endsWith("(" + id + "_kernel, batch, 11)")));
            assertThat(run.candidate(baseline)).isNotEqualTo(run.candidate(baseline));
        }
    }

    @Test
    void eachPackageHasTheSameTenCasesInBothForms() {
        assertThat(packages).hasSizeGreaterThanOrEqualTo(2).allSatisfy(sample -> {
            assertThat(sample.cases()).hasSize(10);
            assertThat(sample.file("benchmark/benchmarks.jl"))
                    .contains(sample.cases().stream()
                            .map(id -> "SUITE[\"" + id + "\"]")
                            .toList());
        });
    }

    @Test
    void theLargePackageHasAHundredValidEntries(@TempDir Path folder) {
        HundredCases.from(packages).writeTo(folder, false);

        assertThat(CatalogReader.read(folder.resolve(Catalog.USUAL_PATH)).scenarios())
                .hasSize(100);
    }
}

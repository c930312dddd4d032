package perfchecker.core.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static perfchecker.core.suite.SampleSuites.feature;
import static perfchecker.core.suite.SampleSuites.variant;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import perfchecker.core.AtomicFiles;
import perfchecker.core.bundle.Bundle;
import perfchecker.core.bundle.BundleExport;
import perfchecker.core.bundle.BundleWriter;
import perfchecker.core.bundle.Series;
import perfchecker.core.bundle.SuiteBundle;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.measure.Metric;
import perfchecker.core.suite.Feature;
import perfchecker.core.suite.Plan;
import perfchecker.core.suite.Profile;
import perfchecker.core.suite.SampleSuites;
import tools.jackson.databind.node.ObjectNode;

class BundleComparisonTest {
    @TempDir
    Path folder;

    private Bundle bundle(String version, double nanos, Feature... features) {
        Plan plan = SampleSuites.planner(
                        folder,
                        version,
                        Profile.QUICK,
                        List.of(),
                        features.length == 0 ? new Feature[] {feature("sort")} : features)
                .plan(List.of(), List.of())
                .plan();
        return SuiteBundle.of(SampleSuites.result(plan, _ -> new double[] {nanos, nanos, 10 * nanos}));
    }

    private static BundleComparison check(Bundle baseline, Bundle candidate, String metric, int minSamples) {
        return new BundleComparison(
                Measured.of(baseline),
                Measured.of(candidate),
                new Limits(Map.of(metric, 0.25), Map.of(), Statistic.MEDIAN, minSamples));
    }

    private static BundleComparison checkTime(Bundle baseline, Bundle candidate) {
        return check(baseline, candidate, Metric.TIME.key(), 1);
    }

    @ParameterizedTest
    @CsvSource({"50, qualified", "125, qualified", "126, regressed"})
    void oneLimitIsEnoughAndAVersionBumpStillPairs(double nanos, String verdict) {
        assertThat(checkTime(bundle("0.4.0", 100), bundle("0.4.1", nanos)).verdict())
                .isEqualTo(verdict);
    }

    @Test
    void aLimitThatMatchesNothingFailsByName() {
        BundleComparison comparison = check(bundle("1.0.0", 100), bundle("1.0.0", 100), "julia.wal.time", 1);

        assertThat(comparison.passed()).isFalse();
        assertThat(comparison.objections())
                .singleElement()
                .asString()
                .contains("julia.wal.time matches no record", "julia.wall.time");
    }

    @Test
    void aFeatureThatNeitherSideMeasuredBlocksTheGate() {
        Feature[] features = {feature("sort"), feature("later", variant("later", "9", null))};

        assertThat(checkTime(bundle("1.0.0", 100, features), bundle("1.0.0", 100, features))
                        .objections())
                .singleElement()
                .asString()
                .contains("demo/Demo/later");
    }

    @Test
    void otherThreadsOrWorkloadsAreIncomparableButAnotherSaltIsNot() {
        Bundle edited = bundle("1.0.0", 100);
        edited.manifest().at("/run_qualifications/0/evidence").asObject().put("workload_sha256", "other");
        assertThat(checkTime(bundle("1.0.0", 100), edited).objections())
                .singleElement()
                .asString()
                .contains("workload files differ");

        Bundle elsewhere = bundle("1.0.0", 100);
        elsewhere
                .manifest()
                .path("environment")
                .asObject()
                .putArray("hardware_ids")
                .add("salted");
        assertThat(checkTime(bundle("1.0.0", 100), elsewhere).verdict()).isEqualTo("qualified");

        elsewhere.manifest().at("/environment/hardware/0").asObject().put("cpu_name", "other");
        assertThat(checkTime(bundle("1.0.0", 100), elsewhere).verdict()).isEqualTo("incomparable");
    }

    @Test
    void sitesAreSummedAndNeedNoLeastNumberOfSamples() {
        Function<Integer, Bundle> withSites = count -> {
            Bundle plain = bundle("1.0.0", 100);
            List<Series> sites = IntStream.range(0, count)
                    .mapToObj(line -> {
                        ObjectNode fields =
                                plain.observations().get(2).fields().deepCopy().asObject();
                        fields.withObjectProperty("attributes")
                                .put("source_file", "a.jl")
                                .put("source_line", line);
                        return Series.of(fields, new double[] {64});
                    })
                    .toList();
            return new Bundle(plain.manifest(), plain.definitions(), sites, List.of(), Json.array());
        };

        BundleComparison comparison = check(withSites.apply(2), withSites.apply(3), Metric.BYTES.key(), 10);

        assertThat(comparison.verdict()).isEqualTo("regressed");
        assertThat(comparison.changes()).extracting(Changes::delta).containsExactly("+50.0%");
    }

    @Test
    void migratingKeepsPayloadsAndRefusesDamage() throws IOException {
        Path source = folder.resolve("source");
        BundleWriter.write(bundle("1.0.0", 100), source);
        AtomicFiles.writeString(source.resolve("artifacts/deep/profile.txt"), "kept");

        BundleWriter.migrate(source, folder.resolve("copy"));

        assertThat(folder.resolve("copy/artifacts/deep/profile.txt")).hasContent("kept");
        assertThat(folder.resolve("copy/integrity.json")).hasSameBinaryContentAs(source.resolve("integrity.json"));
        Path exported = BundleExport.write(source, folder.resolve("report")).getFirst();
        assertThat(exported).hasContent(CanonicalJson.write(Json.read(exported)));
        assertThat(Json.read(exported).path("observations")).hasSize(12);

        Files.writeString(
                source.resolve("observations.jsonl"),
                Files.readString(source.resolve("observations.jsonl")).replace("100.0", "101.0"));
        assertThatThrownBy(() -> BundleWriter.migrate(source, folder.resolve("bad")))
                .hasMessageContainingAll("observations.jsonl", "SHA-256");
        assertThat(folder.resolve("bad")).doesNotExist();
    }
}

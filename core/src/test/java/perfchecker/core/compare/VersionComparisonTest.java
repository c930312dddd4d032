package perfchecker.core.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static perfchecker.core.suite.SampleSuites.feature;
import static perfchecker.core.suite.SampleSuites.variant;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.core.Recorded;
import perfchecker.core.bundle.Bundle;
import perfchecker.core.bundle.CollectorDefinitions;
import perfchecker.core.bundle.SuiteBundle;
import perfchecker.core.cases.Collector;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.measure.Metric;
import perfchecker.core.measure.Samples;
import perfchecker.core.plot.Curves;
import perfchecker.core.query.BlockMarkdown;
import perfchecker.core.query.Condition;
import perfchecker.core.query.DocumentBlock;
import perfchecker.core.query.Query;
import perfchecker.core.report.ComparisonReports;
import perfchecker.core.report.RunReport;
import perfchecker.core.store.SavedRuns;
import perfchecker.core.suite.Candidate;
import perfchecker.core.suite.Feature;
import perfchecker.core.suite.Plan;
import perfchecker.core.suite.Policy;
import perfchecker.core.suite.Profile;
import perfchecker.core.suite.SampleSuites;
import tools.jackson.databind.JsonNode;

class VersionComparisonTest {
    @TempDir
    Path folder;

    private Bundle bundle(
            List<String> releases,
            List<Candidate> targets,
            List<Policy> policies,
            Map<String, Double> nanos,
            Feature feature) {
        Plan plan = SampleSuites.planner(folder, "2.0.0", Profile.HISTORICAL, releases, feature)
                .plan(targets, policies)
                .plan();
        return SuiteBundle.of(SampleSuites.result(
                plan,
                run -> Stream.ofNullable(nanos.get(run.label()))
                        .mapToDouble(Double::doubleValue)
                        .toArray()));
    }

    private static VersionComparison compared(Bundle bundle) {
        return new VersionComparison(Measured.of(bundle), Limits.NONE);
    }

    private static List<String> timeChanges(VersionComparison comparison) {
        return comparison.changes().stream()
                .filter(change -> change.metric().equals(Metric.TIME.key()))
                .map(change -> Changes.targets(change) + " " + Changes.delta(change))
                .toList();
    }

    @Test
    void releasesPairWithTheirNeighboursAndAFailedOneStaysVisible() {
        Map<String, Double> nanos = Map.of("1.2.0", 100.0, "1.9.0", 110.0, "1.11.0", 50.0, "dev@2.0.0", 75.0);
        VersionComparison comparison = compared(bundle(
                List.of("1.0.0", "1.2.0", "1.9.0", "1.10.0", "1.11.0"),
                List.of(),
                List.of(),
                nanos,
                feature("sort", variant("sort", "1.1", null))));

        assertThat(timeChanges(comparison))
                .containsExactly(
                        "1.2.0 → 1.9.0 +10.0%", "1.9.0 → 1.10.0 —", "1.10.0 → 1.11.0 —", "1.11.0 → dev@2.0.0 +50.0%");
        assertThat(comparison.availability())
                .extracting(RunAvailability::status)
                .containsExactly("unavailable", "observed", "observed", "error", "observed", "observed");
        FeatureCurves curves = FeatureCurves.of(comparison).getFirst();
        assertThat(Curves.ofMetric(curves, curves.series().getFirst()).readouts())
                .contains("1.10.0\nerror: it threw")
                .hasSize(6);
        assertThat(comparison.changes())
                .filteredOn(change -> change.values() != null && change.metric().equals(Metric.BYTES.key()))
                .extracting(Changes::delta)
                .containsOnly("both zero");
        assertThat(comparison.verdict()).isEqualTo("invalid_input");
    }

    @Test
    void withoutReleasesTheFirstDeclaredTargetIsTheReference() {
        List<Candidate> targets = List.of(Candidate.of("Demo", "before"), Candidate.of("Demo", "after"));
        Bundle bundle = bundle(
                List.of(),
                targets,
                List.of(),
                Map.of("before", 100.0, "after", 150.0, "dev@2.0.0", 100.0),
                feature("sort"));

        assertThat(timeChanges(compared(bundle))).containsExactly("before → after +50.0%", "before → dev@2.0.0 0.0%");
        var limits = new Limits(Map.of(Metric.TIME.key(), 0.2), Map.of(), Statistic.MEDIAN, 1);
        assertThat(new VersionComparison(Measured.of(bundle), limits).verdict()).isEqualTo("regressed");
    }

    @Test
    void everyPolicyCountsAndAGroupIsAggregated() {
        List<Policy> policies = List.of(
                new Policy("old", "", "sort", "", List.of("1.0.0", "1.1.0"), List.of("dev@2.0.0"), Statistic.MEAN),
                new Policy(
                        "last",
                        "Demo",
                        "",
                        "sort",
                        List.of("1.1.0"),
                        List.of("dev@2.0.0", "absent"),
                        Statistic.MEDIAN));
        Bundle bundle = bundle(
                List.of("1.0.0", "1.1.0"),
                List.of(),
                policies,
                Map.of("1.0.0", 100.0, "1.1.0", 300.0, "dev@2.0.0", 150.0),
                feature("sort"));

        assertThat(timeChanges(compared(bundle)))
                .containsExactly(
                        "old[1.0.0, 1.1.0] → dev@2.0.0 -25.0%", "1.1.0 → dev@2.0.0 -50.0%", "1.1.0 → absent —");
    }

    @Test
    void namesStayTextInEveryExport() {
        String name = "=cmd|<script>\"x\"";
        Bundle bundle =
                bundle(List.of("1.0.0"), List.of(), List.of(), Map.of("1.0.0", 1.0, "dev@2.0.0", 2.0), feature(name));
        var report = new RunReport(compared(bundle));

        assertThat(report.toHtml()).contains("&lt;script&gt;").doesNotContain("<script", "http:", "https:");
        assertThat(report.toCsv()).contains("\"Demo\",\"'=cmd|<script>\"\"x\"\"\",");
        assertThat(ComparisonReports.of(report.run())).contains("=cmd\\|\\<script\\>");
    }

    @Test
    void aDocumentationBlockShowsWhatItsQueryPicks() {
        Bundle bundle = bundle(
                List.of("1.0.0", "1.1.0"),
                List.of(),
                List.of(),
                Map.of("1.0.0", 10.0, "1.1.0", 30.0, "dev@2.0.0", 20.0),
                feature("sort"));
        List<Condition> where = Stream.of(
                        "metric prefix JULIA.wall",
                        "target_kind one_of [\"release\"]",
                        "manifest.suite equals demo",
                        "value greater_or_equal 5")
                .map(Condition::typed)
                .toList();
        var query = new Query(Query.RESOURCES, where, List.of(Query.Ordering.typed("value desc")), 1);

        String markdown = new BlockMarkdown(bundle)
                .write(List.of(DocumentBlock.blank().with("time", "Time", List.of("observations"), query)));

        assertThat(markdown)
                .contains("## Time", "| 1.1.0 | julia.wall.time | 1 | 30.0 | ns |")
                .doesNotContain("1.0.0", "dev");
        assertThat(where)
                .allMatch(condition -> Condition.typed(condition.text()).equals(condition));
    }

    @Test
    void recordedDataGivesThePublishedAnswers() {
        JsonNode plot = new VersionComparison(SavedRuns.read(Recorded.file("bundles/bibliography-timing")), Limits.NONE)
                .seriesJson()
                .at("/plots/0");
        assertThat(Json.text(plot, "id")).isEqualTo("normalized-metrics-99f31cb6d615e391");
        assertThat(plot.path("data").valueStream().map(datum -> Json.text(datum, "normalization_status")))
                .containsExactly("ratio", "both_zero", "ratio", "ratio");

        List<VersionSeries> sites = VersionSeries.of(SavedRuns.read(Recorded.file("bundles/bibliography-allocations")));
        assertThat(sites)
                .extracting(
                        series -> Math.round(series.points().getFirst().values().get(Statistic.MEDIAN)))
                .containsExactly(2976L, 23L);

        double[] samples = Json.read(Recorded.file("plots/timing-evidence.excerpt.json"))
                .at("/plot/data")
                .valueStream()
                .mapToDouble(datum -> datum.path("value").doubleValue())
                .toArray();
        assertThat(Arrays.stream(Statistic.values()).map(Distribution.ofSamples(samples)::get))
                .containsExactly(10700.0, 12420.0, 6900.0, 34100.0, 19689.999999999996, 28856.999999999978);
    }

    @Test
    void ourDefinitionsAreThoseOfPerfCheckerJl() {
        JsonNode recorded = Json.read(Recorded.file("bundles/bibliography-timing/measurement-definitions.json"));

        assertThat(CollectorDefinitions.columns(Collector.CHAIRMARK, true, Samples.NONE))
                .extracting(column -> CanonicalJson.write(column.definition()))
                .containsExactlyInAnyOrderElementsOf(
                        recorded.valueStream().map(CanonicalJson::write).toList());
    }
}

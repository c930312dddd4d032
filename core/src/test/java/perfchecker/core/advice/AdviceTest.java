package perfchecker.core.advice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import perfchecker.core.Recorded;
import perfchecker.core.bundle.Bundle;
import perfchecker.core.diagnosis.Analysis;
import perfchecker.core.diagnosis.Diagnosis;
import perfchecker.core.diagnosis.Location;
import perfchecker.core.investigation.SavedEvidence;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;

class AdviceTest {
    private static Analysis analysis(String tool, String more) {
        String record = "{\"tool\": \"%s\", \"scenario\": \"s\", \"implementation\": \"i\", %s}".formatted(tool, more);
        return Analysis.read(Json.parse(record.getBytes(UTF_8), "record"), "record");
    }

    private static Bundle scenario(String evidence) {
        String manifest = """
                {"state": "complete", "run_id": "r", "source_provenance": {"path": "/p"},
                 "scenario": {"id": "with space", "implementation": "default", "source": "/p/perf/cases.jl"},
                 "scenario_evidence": {"correctness": "passed", %s}}""".formatted(evidence);
        return new Bundle(
                Json.parse(manifest.getBytes(UTF_8), "manifest"), Json.array(), List.of(), List.of(), Json.array());
    }

    @Test
    void theRecordedDiagnosisGivesSixRecommendationsAllForDynamic() {
        JsonNode records =
                Json.read(Recorded.file("advice/jet-dispatch-summary.json")).path("diagnosis");
        records.forEach(record -> record.asObject().put("scenario", "net-revenue"));

        Advice advice = Advice.from(
                Diagnosis.read(Json.object().set("records", records), "summary").analyses(), List.of());

        assertThat(advice.recommendations()).hasSize(6).allSatisfy(one -> {
            assertThat(one.subject().implementation()).isEqualTo("dynamic");
            assertThat(one.ruleId()).isEqualTo("inference.runtime_dispatch");
            assertThat(one.hypothesis()).startsWith("cases.jl:14: ");
        });
        assertThat(advice.recommendations()).extracting(Recommendation::id).doesNotHaveDuplicates();
        assertThat(Advice.read(advice.toJson(), "saved")).isEqualTo(advice);
    }

    @Test
    void aRecordedSuiteWithoutAnOracleIsToldSoAndSummarised() {
        Advice advice = SavedEvidence.adviseOn(Recorded.file("bundles/bibliography-timing"));

        assertThat(advice.recommendations()).extracting(Recommendation::ruleId).containsExactly("evidence.correctness");
        assertThat(advice.summaries()).hasSize(4).anySatisfy(row -> {
            assertThat(row.path("metric").stringValue()).isEqualTo("julia.wall.time");
            assertThat(row.path("record_count").intValue()).isEqualTo(50);
            assertThat(row.path("minimum").doubleValue()).isCloseTo(1.576e-6, Offset.offset(1e-12));
        });
    }

    @Test
    void theDominantSiteIsThePackagesLineAndNotTheScenarios() {
        Bundle bundle = scenario("""
                "allocation_sites": [
                  {"bytes": 900, "stack": [{"function": "Array", "file": "boot.jl", "line": 1},
                    {"function": "copy_all", "file": "/p/src/a.jl", "line": 7}, {"function": "op", "file": "/p/perf/cases.jl", "line": 2}]},
                  {"bytes": 100, "stack": [{"function": "op", "file": "/p/perf/cases.jl", "line": 2}]}]""");

        assertThat(Advice.from(List.of(), List.of(bundle)).recommendations())
                .singleElement()
                .satisfies(one -> {
                    assertThat(one.location()).isEqualTo(new Location("src/a.jl", 7));
                    assertThat(one.hypothesis()).contains("900 B", "90.0%");
                });
    }

    @Test
    void missingEvidenceAndSlowFirstCallsHaveTheirRules() {
        List<Analysis> analyses = List.of(
                analysis("jet", "\"status\": \"unavailable\""),
                analysis("aqua", "\"status\": \"unavailable\""),
                analysis("gc", "\"status\": \"invalid\", \"correctness\": \"failed\""),
                analysis(
                        "latency",
                        "\"status\": \"complete\", \"measurements\": {\"first_case_seconds\": 0.5, \"warm_case_seconds\": 0.1}"),
                analysis(
                        "latency",
                        "\"status\": \"complete\", \"measurements\": {\"first_case_seconds\": 0.009, \"warm_case_seconds\": 0.001}"),
                analysis("jet", "\"status\": \"complete\", \"findings\": [{\"rule_id\": \"unheard.of\"}]"));
        List<Bundle> bundles = List.of(
                scenario("\"collector\": \"profile\""),
                scenario("\"allocation_profile\": {\"status\": \"no_samples\"}"));

        List<Recommendation> advice = Advice.from(analyses, bundles).recommendations();

        assertThat(advice)
                .extracting(Recommendation::ruleId)
                .containsExactly(
                        "evidence.analyzer",
                        "evidence.analyzer",
                        "evidence.correctness",
                        "latency.first_case",
                        "evidence.profile",
                        "evidence.allocation_profile");
        assertThat(advice).extracting(Recommendation::id).doesNotHaveDuplicates();
    }
}

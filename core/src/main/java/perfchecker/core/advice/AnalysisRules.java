package perfchecker.core.advice;

import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import perfchecker.core.diagnosis.Analysis;
import perfchecker.core.diagnosis.Finding;
import perfchecker.core.diagnosis.Location;
import perfchecker.core.diagnosis.Readings;
import perfchecker.core.json.Json;
import perfchecker.core.measure.Correctness;
import perfchecker.core.report.Units;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// The rules that apply to a record of a diagnosis.
final class AnalysisRules {
    private static final double NOTICEABLE_SECONDS = 0.01;

    private AnalysisRules() {}

    static Stream<Recommendation> apply(Analysis analysis) {
        if (!analysis.isComplete()) {
            return Stream.of(incomplete(analysis));
        }
        return Stream.concat(
                analysis.findings().stream().flatMap(finding -> ofFinding(analysis, finding).stream()),
                firstCall(analysis).stream());
    }

    private static Recommendation incomplete(Analysis analysis) {
        boolean wrong = analysis.correctness() == Correctness.FAILED;
        String what = wrong
                ? analysis.subject().label() + " does not give the right answer"
                : "The tool %s did not analyse %s (%s)"
                        .formatted(analysis.tool(), analysis.subject().label(), Json.key(analysis.status()));
        return Recommendation.of(
                wrong ? Rule.CORRECTNESS : Rule.ANALYZER,
                analysis.subject(),
                Location.NONE,
                evidence(analysis),
                what + (analysis.message().isEmpty() ? "." : ": " + analysis.message()));
    }

    private static Optional<Recommendation> ofFinding(Analysis analysis, Finding finding) {
        var hypothesis = new StringJoiner(" ");
        if (finding.location().isKnown()) {
            hypothesis.add(finding.location().brief() + ":");
        }
        hypothesis.add(finding.message());
        finding.share()
                .ifPresent(share -> hypothesis.add(Units.share(share) + " of the time of "
                        + analysis.subject().label() + " runs through here."));
        return Rule.withId(finding.ruleId())
                .map(rule -> Recommendation.of(
                        rule,
                        analysis.subject(),
                        finding.location(),
                        evidence(analysis).set("finding", finding.toJson()),
                        hypothesis.toString()));
    }

    private static Optional<Recommendation> firstCall(Analysis analysis) {
        double first = analysis.measurements().path("first_case_seconds").doubleValue(0);
        double warm = analysis.measurements().path("warm_case_seconds").doubleValue(0);
        if (first <= Math.max(NOTICEABLE_SECONDS, 2 * warm)) {
            return Optional.empty();
        }
        return Optional.of(Recommendation.of(
                Rule.FIRST_CASE,
                analysis.subject(),
                Location.NONE,
                evidence(analysis).set("measurements", analysis.measurements()),
                "The first call of %s took %s, and a warm one %s."
                        .formatted(analysis.subject().label(), Readings.time(first), Readings.time(warm))));
    }

    private static ObjectNode evidence(Analysis analysis) {
        JsonNode configuration = analysis.details().path("configuration");
        return Json.object()
                .put("tool", analysis.tool())
                .put("status", Json.key(analysis.status()))
                .set("configuration", configuration.isObject() ? configuration : Json.object());
    }
}

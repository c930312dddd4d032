package perfchecker.core.advice;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import perfchecker.core.bundle.Bundle;
import perfchecker.core.bundle.Series;
import perfchecker.core.cases.CaseId;
import perfchecker.core.json.Json;
import perfchecker.core.profile.BundleProfiles;
import perfchecker.core.profile.CallProfile;
import tools.jackson.databind.JsonNode;

/// One case on one target in a bundle. Rules look at each apart, so that none silences or dilutes another.
///
/// @param evidence a scenario's `scenario_evidence`, or that of the run's qualification
/// @param scope where the correctness was recorded, as `measurement_summaries` names it
record BundleCase(Bundle bundle, CaseId subject, List<Series> series, JsonNode evidence, String scope) {
    private static final String UNKNOWN = "unknown";

    static List<BundleCase> of(Bundle bundle) {
        JsonNode manifest = bundle.manifest();
        if (manifest.has("scenario")) {
            var subject = new CaseId(
                    manifest.at("/scenario/id").stringValue(UNKNOWN),
                    manifest.at("/scenario/implementation").stringValue(UNKNOWN));
            return List.of(new BundleCase(
                    bundle, subject, bundle.observations(), manifest.path("scenario_evidence"), "bundle"));
        }
        Map<CaseId, List<Series>> observed = bundle.observations().stream()
                .collect(Collectors.groupingBy(
                        series -> subjectOf(series.fields()), LinkedHashMap::new, Collectors.toList()));
        Map<CaseId, List<JsonNode>> qualified = manifest.path("run_qualifications")
                .valueStream()
                .collect(Collectors.groupingBy(BundleCase::subjectOf, LinkedHashMap::new, Collectors.toList()));
        List<CaseId> subjects = Stream.concat(qualified.keySet().stream(), observed.keySet().stream())
                .distinct()
                .toList();
        return (subjects.isEmpty() ? List.of(subjectOf(manifest)) : subjects)
                .stream()
                        .map(subject -> {
                            List<JsonNode> entries = qualified.getOrDefault(subject, List.of());
                            return new BundleCase(
                                    bundle,
                                    subject,
                                    observed.getOrDefault(subject, List.of()),
                                    entries.size() == 1 ? entries.getFirst().path("evidence") : Json.object(),
                                    switch (entries.size()) {
                                        case 0 -> "not_recorded";
                                        case 1 -> "case_target";
                                        default -> "ambiguous_case_target";
                                    });
                        })
                        .toList();
    }

    private static CaseId subjectOf(JsonNode fields) {
        return new CaseId(
                fields.path("case_id").stringValue(UNKNOWN),
                fields.path("target_id").stringValue(UNKNOWN));
    }

    /// A scenario records a word, and a suite an object with a status.
    String correctness() {
        JsonNode recorded = evidence.has("correctness")
                ? evidence.path("correctness")
                : bundle.manifest().at("/qualification/correctness");
        return recorded.stringValue(recorded.path("status").stringValue("not_checked"));
    }

    /// Why it did not run to its end, if it did not.
    Optional<String> failure() {
        if (scope.equals("bundle") && !bundle.passed()) {
            return Optional.of(evidence.path("message").stringValue("its run failed."));
        }
        return bundle.diagnostics().stream()
                .filter(record -> Json.text(record, "severity").equals("error"))
                .filter(record -> !record.has("case_id") || subjectOf(record).equals(subject))
                .map(record -> Json.text(record, "message"))
                .findFirst();
    }

    List<CallProfile> profiles() {
        return BundleProfiles.of(
                new Bundle(bundle.manifest(), bundle.definitions(), series, List.of(), bundle.artifacts()));
    }
}

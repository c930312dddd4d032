package perfchecker.core.advice;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import perfchecker.core.bundle.Bundle;
import perfchecker.core.diagnosis.Location;
import perfchecker.core.json.Json;
import perfchecker.core.measure.Metric;
import perfchecker.core.profile.CallProfile;
import perfchecker.core.profile.Site;
import perfchecker.core.report.Units;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// The rules that apply to a case of a bundle.
record BundleRules(BundleCase measured) {
    private static final int ENOUGH_SAMPLES = 10;
    private static final double DOMINANT_SHARE = 0.25;

    static Stream<Recommendation> apply(Bundle bundle) {
        return BundleCase.of(bundle).stream().map(BundleRules::new).flatMap(BundleRules::recommendations);
    }

    private Stream<Recommendation> recommendations() {
        Optional<String> failure = measured.failure();
        if (failure.isPresent() || measured.correctness().equals("failed")) {
            return Stream.of(advise(
                    Rule.CORRECTNESS, evidence(), label() + " did not pass: " + failure.orElse("its oracle failed.")));
        }
        if (!measured.correctness().equals("passed")) {
            return Stream.of(advise(Rule.CORRECTNESS, evidence(), "No oracle checked the result of " + label() + "."));
        }
        return Stream.of(fewSamples(), emptyProfile(), emptyAllocationProfile(), dominantSites())
                .flatMap(found -> found);
    }

    private Stream<Recommendation> fewSamples() {
        int samples = measured.series().stream()
                .filter(series -> series.field("metric").equals(Metric.TIME.key()))
                .mapToInt(series -> series.values().length)
                .sum();
        if (samples == 0 || samples >= ENOUGH_SAMPLES) {
            return Stream.empty();
        }
        return Stream.of(advise(
                Rule.SAMPLES,
                evidence().put("samples", samples).put("requested_minimum", ENOUGH_SAMPLES),
                "%s has %d of the %d timings that it takes to see their spread."
                        .formatted(label(), samples, ENOUGH_SAMPLES)));
    }

    private Stream<Recommendation> emptyProfile() {
        JsonNode recorded = measured.evidence();
        return Json.text(recorded, "collector").equals("profile")
                        && recorded.path("profile_samples").intValue(0) == 0
                ? Stream.of(advise(Rule.PROFILE, evidence(), "No sample of the profiler fell inside " + label() + "."))
                : Stream.empty();
    }

    private Stream<Recommendation> emptyAllocationProfile() {
        JsonNode summary = measured.evidence().path("allocation_profile");
        if (List.of("", "complete", "zero_allocations").contains(Json.text(summary, "status"))) {
            return Stream.empty();
        }
        return Stream.of(advise(
                Rule.ALLOCATION_PROFILE,
                evidence().set("allocation_profile", summary),
                "The allocation profile of " + label() + " has no usable stack. " + Json.text(summary, "message")));
    }

    private Stream<Recommendation> dominantSites() {
        return measured.profiles().stream().filter(CallProfile::isOfAllocations).flatMap(profile -> {
            double total = profile.stacks().total();
            return Site.byLine(profile).stream()
                    .filter(site -> site.value() >= DOMINANT_SHARE * total)
                    .map(site -> dominant(site, total));
        });
    }

    private Recommendation dominant(Site site, double total) {
        var location = new Location(site.frame().file(), site.frame().line());
        return Recommendation.of(
                Rule.DOMINANT_SITE,
                measured.subject(),
                location,
                evidence().put("sampled_bytes", site.value()).put("sampled_fraction", site.value() / total),
                "%s, in %s, allocates %s of the %s that %s does (%s)."
                        .formatted(
                                location.brief(),
                                site.frame().function(),
                                Units.bytes((double) Math.round(site.value())),
                                Units.bytes((double) Math.round(total)),
                                label(),
                                Units.share(site.value() / total)));
    }

    private Recommendation advise(Rule rule, JsonNode evidence, String hypothesis) {
        return Recommendation.of(rule, measured.subject(), Location.NONE, evidence, hypothesis);
    }

    private ObjectNode evidence() {
        return Json.object().put("run_id", measured.bundle().runId()).put("kind", "run_bundle");
    }

    private String label() {
        return measured.subject().label();
    }
}

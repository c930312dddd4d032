package perfchecker.core.suite;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import perfchecker.core.cases.Collector;
import perfchecker.core.measure.EnvironmentProvenance;
import perfchecker.core.measure.Samples;
import perfchecker.core.network.Traffic;
import perfchecker.core.profile.ProfileRows;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// How one planned run went.
///
/// @param message the cause, unless it passed
/// @param evidence null where no workload was loaded
public record RunResult(
        PlannedRun run,
        RunStatus status,
        String message,
        Duration elapsed,
        @Nullable Evidence evidence) {

    /// What a worker gave.
    ///
    /// @param workloadSha256 of the entrypoint, so that an edited workload is not compared as the same
    public record Evidence(
            Qualification qualification,
            Collector collector,
            FeatureOptions options,
            String workloadSha256,
            Samples samples,
            @Nullable ProfileRows profile,
            @Nullable Traffic traffic,
            @Nullable ResourceEnvelope resources,
            JsonNode source,
            EnvironmentProvenance environment) {}

    public Qualification qualification() {
        return evidence == null ? Qualification.NONE : evidence.qualification;
    }

    public Optional<ResourceEnvelope> resources() {
        return Optional.ofNullable(evidence).map(Evidence::resources);
    }

    public JsonNode qualificationJson() {
        ObjectNode document = qualification().toJson(status);
        if (evidence == null) {
            return document;
        }
        FeatureOptions options = evidence.options;
        resources()
                .filter(_ -> !options.resourceLimits().isEmpty() || status == RunStatus.INVALID)
                .ifPresent(envelope -> {
                    List<String> violations = envelope.violations(options);
                    document.putObject("performance")
                            .put("status", violations.isEmpty() ? "passed" : "failed")
                            .put("message", String.join(" ", violations));
                });
        document.putObject("check_configuration")
                .putObject("values")
                .put("threads", options.threads())
                .put("evals", options.evaluations());
        return document.put("measurement_state_policy", options.statePolicy())
                .put("workload_sha256", evidence.workloadSha256)
                .set("source_provenance", evidence.source);
    }
}

package perfchecker.core.suite;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import perfchecker.core.json.Json;
import perfchecker.core.network.NetworkCollector;
import tools.jackson.databind.JsonNode;

/// A network check that the editor adds to a feature, with no change to the suite's file.
///
/// @param workload what the feature's checks have in common
public record AddedCheck(String packageId, String workload, NetworkCollector collector) {
    static AddedCheck read(JsonNode entry) {
        String owner = "An entry of `added_checks`";
        return new AddedCheck(
                Json.requiredText(entry, "package", owner),
                Json.requiredText(entry, "workload", owner),
                Json.constant(NetworkCollector.class, Json.text(entry, "backend"), "The `backend` of an added check"));
    }

    JsonNode toJson() {
        return Json.object().put("package", packageId).put("workload", workload).put("backend", collector.key());
    }

    /// The id of the feature that it becomes.
    public String featureId() {
        return workload + "_" + collector.key();
    }

    /// The features of a package, followed by those that checks add. One that the suite has already is left out.
    static List<Feature> featuresOf(PackageSuite owner, List<AddedCheck> checks) {
        Stream<Feature> added = checks.stream()
                .distinct()
                .filter(check -> check.packageId.equals(owner.id()))
                .flatMap(check -> check.derive(owner.features()).stream());
        return Stream.concat(owner.features().stream(), added).toList();
    }

    private Optional<Feature> derive(List<Feature> declared) {
        if (declared.stream()
                .anyMatch(one -> one.id().equals(featureId())
                        || (one.workload().equals(workload) && one.backend().equals(collector.key())))) {
            return Optional.empty();
        }
        return declared.stream()
                .filter(one -> one.workload().equals(workload))
                .findFirst()
                .map(model -> new Feature(
                        featureId(),
                        workload,
                        model.description(),
                        collector.key(),
                        model.variants(),
                        model.juliaWindow(),
                        model.probes(),
                        model.oracle()));
    }
}

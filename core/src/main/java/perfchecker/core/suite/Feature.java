package perfchecker.core.suite;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.cases.Collector;
import perfchecker.core.json.Json;
import perfchecker.core.network.NetworkCollector;
import perfchecker.core.profile.ProfileKind;
import tools.jackson.databind.node.ObjectNode;

/// One check of a workload. The checks of one workload differ in their backend or options.
///
/// @param backend empty where the suite names none, so that the built-in timer may stand in for BenchmarkTools
public record Feature(
        String id,
        String workload,
        String description,
        String backend,
        List<Variant> variants,
        VersionWindow juliaWindow,
        List<Probe> probes,
        @Nullable Oracle oracle) {

    /// The workload file for some versions of the package.
    ///
    /// @param options the feature's, with the variant's own laid over them
    public record Variant(Path entrypoint, VersionWindow window, String comparisonKey, FeatureOptions options) {}

    /// A function of the workload file that says whether something that it needs is there.
    public record Probe(String id, String function, boolean blocking, String category) {
        public ObjectNode toJson() {
            return Json.object()
                    .put("id", id)
                    .put("function", function)
                    .put("blocking", blocking)
                    .put("category", category);
        }
    }

    /// The function of the workload file that checks a result.
    public record Oracle(String function, boolean required) {
        public ObjectNode toJson() {
            return Json.object().put("function", function).put("required", required);
        }
    }

    /// The backend as plans name it.
    public String plannedBackend() {
        return backend.isEmpty() ? Collector.BENCHMARK.key() : backend;
    }

    /// Empty for a backend that takes no timings.
    public Optional<Collector> timingCollector() {
        return Stream.of(Collector.BENCHMARK, Collector.CHAIRMARK)
                .filter(collector -> collector.key().equals(plannedBackend()))
                .findFirst();
    }

    /// Empty for a backend that records no profile.
    public Optional<ProfileKind> profileKind() {
        return switch (backend) {
            case "profile" -> Optional.of(ProfileKind.CPU);
            case "wall_profile" -> Optional.of(ProfileKind.WALL);
            case "profile_alloc", "alloc" -> Optional.of(ProfileKind.ALLOC);
            default -> Optional.empty();
        };
    }

    /// Empty for a backend that counts no traffic.
    public Optional<NetworkCollector> networkCollector() {
        return NetworkCollector.named(backend);
    }

    /// The timing collector, if the suite insists on one.
    public Optional<Collector> namedCollector() {
        return timingCollector().filter(_ -> !backend.isEmpty());
    }

    /// The variant for a version of the package. Two that fit are an error.
    public Optional<Variant> variantFor(SemVer version) {
        List<Variant> fitting = variants.stream()
                .filter(variant -> variant.window.holds(version))
                .toList();
        if (fitting.size() > 1) {
            throw new UserError("The feature %s has %d variants for version %s. Make their windows disjoint."
                    .formatted(id, fitting.size(), version));
        }
        return fitting.stream().findFirst();
    }
}

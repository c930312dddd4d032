package perfchecker.core.suite;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.function.Function;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;

/// Reads what the planning process prints about a suite.
public final class SuiteReader {
    private SuiteReader() {}

    /// Reads a suite.
    ///
    /// @param defaults options that a feature's own replace
    public static Suite read(JsonNode suite, JsonNode defaults) {
        List<PackageSuite> packages = suite.path("packages")
                .valueStream()
                .map(one -> packageSuite(one, defaults))
                .toList();
        requireUnique(packages, PackageSuite::id, "The suite has two packages with the id");
        return new Suite(
                Json.text(suite, "id"),
                Json.text(suite, "description"),
                packages,
                suite.path("comparisons").valueStream().map(Policy::read).toList());
    }

    static <T> void requireUnique(List<T> items, Function<T, String> name, String complaint) {
        var seen = new HashSet<String>();
        for (T item : items) {
            if (!seen.add(name.apply(item))) {
                throw new UserError(complaint + " \"" + name.apply(item) + "\".");
            }
        }
    }

    private static PackageSuite packageSuite(JsonNode declared, JsonNode defaults) {
        String id = Json.text(declared, "id");
        List<Feature> features = declared.path("features")
                .valueStream()
                .map(one -> feature(one, defaults))
                .toList();
        requireUnique(features, Feature::id, id + " has two features with the id");
        var pins = new HashMap<SemVer, List<PackageSpec>>();
        declared.path("release_pins")
                .forEachEntry((version, specs) -> pins.put(SemVer.of(version), PackageSpec.readAll(specs)));
        Path environment = Path.of(Json.text(declared, "worker_environment"));
        return new PackageSuite(
                id,
                Json.text(declared, "package"),
                environment,
                environment.resolve(Json.text(declared, "source")),
                releases(declared.path("versions")),
                declared.path("include_dev").booleanValue(),
                PackageSpec.readAll(declared.path("dev_sources")),
                pins,
                declared.path("candidates")
                        .valueStream()
                        .map(candidate -> Candidate.read(candidate.asObject().put("package", id)))
                        .toList(),
                features);
    }

    private static PackageSuite.Releases releases(JsonNode versions) {
        return versions.isArray()
                ? new PackageSuite.Releases.Listed(
                        Json.toStrings(versions).stream().map(SemVer::of).toList())
                : new PackageSuite.Releases.Registered(versions.stringValue().equals("latest"));
    }

    private static Feature feature(JsonNode declared, JsonNode defaults) {
        String id = Json.text(declared, "id");
        FeatureOptions options = new FeatureOptions(declared.path("options")).over(defaults);
        JsonNode oracle = declared.path("oracle");
        return new Feature(
                id,
                Json.text(declared, "workload"),
                Json.text(declared, "description"),
                declared.path("names_backend").booleanValue() ? Json.text(declared, "backend") : "",
                declared.path("variants")
                        .valueStream()
                        .map(variant -> variant(variant, id, options))
                        .toList(),
                VersionWindow.read(declared.path("julia_window")),
                declared.path("probes").valueStream().map(SuiteReader::probe).toList(),
                oracle.isObject()
                        ? new Feature.Oracle(
                                Json.text(oracle, "function_name"),
                                oracle.path("required").booleanValue())
                        : null);
    }

    private static Feature.Variant variant(JsonNode declared, String featureId, FeatureOptions ofFeature) {
        String key = Json.text(declared, "comparison_key");
        return new Feature.Variant(
                Path.of(Json.text(declared, "entrypoint")),
                VersionWindow.read(declared.path("window")),
                key.isEmpty() ? featureId : key,
                new FeatureOptions(declared.path("options")).over(ofFeature.values()));
    }

    private static Feature.Probe probe(JsonNode declared) {
        return new Feature.Probe(
                Json.text(declared, "id"),
                Json.text(declared, "function_name"),
                declared.path("blocking").booleanValue(),
                Json.text(declared, "category"));
    }
}

package perfchecker.core.store;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import perfchecker.core.usecase.History.Fact;
import tools.jackson.databind.JsonNode;

/// What the manifest of a judged bundle says about where it was measured, in words.
final class ProvenanceFacts {
    private ProvenanceFacts() {}

    static List<Fact> of(JsonNode manifest) {
        JsonNode source = manifest.path("source_provenance").path(0);
        JsonNode runtime = manifest.path("runtime");
        JsonNode machine = manifest.path("environment");
        JsonNode environment = manifest.path("environment_provenance").path(0);
        Stream<String> collectors = manifest.path("run_qualifications")
                .valueStream()
                .map(run -> words(run.path("evidence"), "collector", "collector_version"));
        Stream<String> packages =
                environment.path("resolved_packages").valueStream().map(entry -> words(entry, "name", "version"));
        return Stream.of(
                        new Fact("Revision", words(source, "target_label")),
                        new Fact("Commit", words(source, "revision")),
                        new Fact("Uncommitted changes", source.path("dirty").booleanValue(false) ? "yes" : "no"),
                        new Fact("Repository", words(source, "path")),
                        new Fact("Julia", words(runtime, "version")),
                        new Fact("Executable", words(runtime, "executable")),
                        new Fact("Threads", words(runtime, "threads")),
                        new Fact("Collectors", list(collectors)),
                        new Fact("System", words(machine, "os", "architecture")),
                        new Fact("Processor", words(machine.path("hardware_ids"), "cpu")),
                        new Fact("Host", words(machine.path("hardware_ids"), "host")),
                        new Fact("Environment", words(environment, "path")),
                        new Fact("Manifest SHA-256", words(environment, "manifest_sha256")),
                        new Fact("Packages", list(packages)),
                        new Fact("Run", words(manifest, "run_id")))
                .filter(fact -> !fact.value().isEmpty())
                .toList();
    }

    private static String words(JsonNode object, String... keys) {
        return Stream.of(keys)
                .filter(object::hasNonNull)
                .map(key -> object.path(key).asString(""))
                .collect(Collectors.joining(" "))
                .strip();
    }

    private static String list(Stream<String> items) {
        return items.distinct().collect(Collectors.joining(", "));
    }
}

package perfchecker.core.diagnosis;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;

/// A tool of `diagnose`.
public enum Analyzer {
    INFERENCE("Runtime dispatch, abstract results, boxed variables and untyped globals in Julia's typed code", null),
    JET(
            "Runtime dispatch and failed optimisations, through all that the operation calls",
            new Provider("JET", "c3a54625-cd67-489e-a8e7-0a5a0ff4e31b", "0.9 - 0.12")),
    ALLOCCHECK(
            "Places in the compiled operation that may allocate",
            new Provider("AllocCheck", "9b6a8646-10ed-4001-bbdc-1d2f46dfbb1a", "0.2")),
    AQUA(
            "Ambiguities, piracy, stale dependencies and other faults of the package as a whole",
            new Provider("Aqua", "4c88cf16-eb10-579e-8560-4a9242c79595", "0.8")),
    SNOOPCOMPILE(
            "Time spent inferring types on the first call",
            new Provider("SnoopCompileCore", "e2b509da-e806-4183-be48-004708413034", "3")),
    LATENCY("Time to load the scenario, and of its first call beside a warm one", null),
    GC("The garbage collector's share of the operation", null),
    LOCKS("Waits for a lock during the operation", null),
    MEMORY("Growth of the state and of the process", null),
    HEAP("A heap snapshot after the operation, without the content of strings", null);

    private final String scope;

    @SuppressWarnings("ImmutableEnumChecker") // It is a record of texts.
    private final @Nullable Provider provider;

    /// The Julia package behind an analyzer, and the versions that its adapter is written for.
    public record Provider(String name, String uuid, String versions) {}

    Analyzer(String scope, @Nullable Provider provider) {
        this.scope = scope;
        this.provider = provider;
    }

    public static Analyzer named(String key) {
        return Json.constant(Analyzer.class, key.strip().toLowerCase(Locale.ROOT), "A tool");
    }

    public String key() {
        return Json.key(this);
    }

    public String scope() {
        return scope;
    }

    /// Empty for one that is built in.
    public Optional<Provider> provider() {
        return Optional.ofNullable(provider);
    }

    /// The `analyzers` of several reports.
    public static JsonNode allToJson() {
        return Json.array(List.of(values()), Analyzer::toJson);
    }

    private JsonNode toJson() {
        return Json.object()
                .put("tool", key())
                .put("package", provider().map(Provider::name).orElse("builtin"))
                .put("scope", scope)
                .put("compatible_versions", provider().map(Provider::versions).orElse("Julia 1.10 and later"))
                .put("installation", provider == null ? "builtin" : "checked_in_worker")
                .put("installation_scope", provider == null ? "none" : "perf, test or the default environment")
                .put("qualification", "not_checked");
    }
}

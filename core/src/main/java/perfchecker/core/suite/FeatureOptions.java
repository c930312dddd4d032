package perfchecker.core.suite;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import perfchecker.core.UserError;
import perfchecker.core.cases.Collector;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.network.NetworkCollector;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// The `options` of a feature. Keys that mean nothing here are accepted.
public record FeatureOptions(JsonNode values) {
    private static final int BENCHMARK_SAMPLES = 10_000;
    private static final int FRESH_CHAIRMARK_SAMPLES = 10;
    private static final int MOST_EVALUATIONS = 1000;
    private static final String INTERFACE = "network_interface";

    /// How many samples to take: the first cap that is reached ends it.
    ///
    /// @param collectEachSample whether garbage is collected between samples
    public record Sampling(
            int samples,
            Duration time,
            int evaluations,
            double overheadNanos,
            boolean collectFirst,
            boolean collectEachSample) {}

    /// These options, over the given ones.
    public FeatureOptions over(JsonNode weaker) {
        ObjectNode merged = Json.object();
        Stream.of(weaker, values).forEach(layer -> layer.forEachEntry(merged::set));
        return new FeatureOptions(merged);
    }

    /// Fails on an option that cannot be used, so that no process is started in vain.
    public void validate() {
        threads();
        allowsCollection();
        watchesResources();
        profiling();
        Stream.of(Collector.BENCHMARK, Collector.CHAIRMARK).forEach(this::sampling);
    }

    public int threads() {
        return count("threads", 1);
    }

    /// Whether every evaluation gets a state of its own.
    public boolean isFresh() {
        return !values.path("state_policy").stringValue("").equals("reuse");
    }

    public String statePolicy() {
        return isFresh() ? "fresh" : "reuse";
    }

    public boolean allowsCollection() {
        return flag("gc", true);
    }

    public List<PackageSpec> extraPackages() {
        return PackageSpec.readAll(values.path("extra_pkgs"));
    }

    public int evaluations() {
        int evaluations = count("evals", 1);
        if (evaluations > 1 && isFresh()) {
            throw new UserError(
                    "`evals` must be 1 when each evaluation gets a fresh state. Remove it, or set state_policy = :reuse.");
        }
        if (evaluations > MOST_EVALUATIONS) {
            throw new UserError("`evals` is over the limit of " + MOST_EVALUATIONS + ".");
        }
        return evaluations;
    }

    public Sampling sampling(Collector collector) {
        boolean chairmark = collector == Collector.CHAIRMARK;
        double seconds = number("seconds", chairmark ? 1 : 5);
        return new Sampling(
                count("samples", chairmark && isFresh() ? FRESH_CHAIRMARK_SAMPLES : BENCHMARK_SAMPLES),
                Duration.ofNanos((long) (seconds * 1e9)),
                evaluations(),
                chairmark ? 0 : number("overhead", 0),
                !chairmark && flag("gctrial", true),
                !chairmark && flag("gcsample", false));
    }

    /// How a profiler looks, and what it keeps.
    ///
    /// @param targets the packages whose frames count; empty for the measured one
    public record Profiling(
            Duration time, double delaySeconds, double allocationRate, int mostStacks, List<String> targets) {}

    public Profiling profiling() {
        return new Profiling(
                Duration.ofNanos((long) (number("profile_seconds", 0.5) * 1e9)),
                number("profile_delay", 0.001),
                Math.min(1, number("sample_rate", 1)),
                count("max_profile_stacks", 50_000),
                Json.toStrings(values.path("targets")));
    }

    /// How a network collector calls the workload, and what it watches.
    ///
    /// @param interfaceName empty where the workload reports by itself
    public record Networking(int repetitions, boolean warmUp, String interfaceName) {}

    public Networking networking(NetworkCollector collector) {
        String named = given(INTERFACE, JsonNode::isString, "the name of an interface")
                .map(JsonNode::stringValue)
                .orElse("auto");
        return new Networking(
                count("network_repetitions", collector.usualRepetitions),
                flag("repeat", true),
                collector == NetworkCollector.NETWORK ? "" : named);
    }

    /// For a network collector, which keeps one state, as it would a connection, for all its calls.
    public FeatureOptions watching(String interfaceName) {
        return new FeatureOptions(Json.object().put("state_policy", "reuse").put(INTERFACE, interfaceName))
                .over(values);
    }

    public String externalMemoryProbe() {
        return Json.text(values, "external_memory_probe");
    }

    /// A limit or a requirement asks for its counters by itself.
    public boolean watchesResources() {
        return !externalMemoryProbe().isEmpty()
                || !resourceLimits().isEmpty()
                || Stream.of(
                                "process_resources",
                                "external_memory_required",
                                "require_process_resources",
                                "require_external_balance")
                        .anyMatch(key -> flag(key, false));
    }

    Map<String, Double> resourceLimits() {
        var limits = new FeatureOptions(values.path("resource_upper_limits"));
        var byName = new TreeMap<String, Double>();
        limits.values.propertyNames().forEach(name -> byName.put(name, limits.number(name, 0)));
        return byName;
    }

    boolean flag(String key, boolean otherwise) {
        return given(key, JsonNode::isBoolean, "true or false")
                .map(JsonNode::booleanValue)
                .orElse(otherwise);
    }

    private double number(String key, double otherwise) {
        return given(key, value -> value.isNumber() && value.doubleValue() >= 0, "a finite number of 0 or more")
                .map(JsonNode::doubleValue)
                .orElse(otherwise);
    }

    private int count(String key, int otherwise) {
        return given(key, value -> value.intValue(0) >= 1, "a whole number of 1 or more")
                .map(JsonNode::intValue)
                .orElse(otherwise);
    }

    private Optional<JsonNode> given(String key, Predicate<JsonNode> valid, String expected) {
        Optional<JsonNode> value = Optional.ofNullable(values.get(key)).filter(node -> !node.isNull());
        if (value.isPresent() && !valid.test(value.get())) {
            throw new UserError(
                    "The option `%s` must be %s, not %s.".formatted(key, expected, CanonicalJson.write(value.get())));
        }
        return value;
    }
}

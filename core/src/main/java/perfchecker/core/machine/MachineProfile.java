package perfchecker.core.machine;

import java.util.List;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Field;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;

/// What a machine is, as a `perfchecker-machine-profile/1` document says.
public record MachineProfile(String label, JsonNode specs) {
    public static final String SCHEMA = "perfchecker-machine-profile/1";

    private static final List<String> PLATFORM = List.of("architecture", "os", "word_bits");
    private static final List<String> SIZES =
            List.of("physical_cores", "logical_cpus", "simd_bytes", "memory_bytes", "julia_threads");

    static MachineProfile read(Field machine) {
        Field specs = machine.requireObject().get("specs").requireObject();
        specs.get("architecture").text();
        specs.get("os").text();
        specs.get("word_bits").count();
        // Zero stands for a size that its machine could not tell.
        SIZES.stream()
                .map(specs::get)
                .filter(size -> !size.isAbsent())
                .forEach(size -> size.require(size.number() >= 0, "not be negative"));
        return new MachineProfile(machine.get("label").text(), specs.node());
    }

    String specId() {
        return CanonicalJson.digest(specs);
    }

    boolean sharesPlatformWith(MachineProfile other) {
        return PLATFORM.stream().allMatch(name -> specs.path(name).equals(other.specs.path(name)));
    }

    /// The mean logarithmic difference of the sizes that both know, and 1 more for another processor.
    double distanceTo(MachineProfile other) {
        double sizes = SIZES.stream()
                .filter(name -> size(name) > 0 && other.size(name) > 0)
                .mapToDouble(name -> Math.abs(Math.log(size(name) / other.size(name))))
                .average()
                .orElse(0);
        return sizes + (specs.path("cpu").equals(other.specs.path("cpu")) ? 0 : 1);
    }

    private double size(String name) {
        return specs.path(name).doubleValue(0);
    }

    public JsonNode toJson(String juliaVersion) {
        return Json.object()
                .put("schema_version", SCHEMA)
                .put("label", label)
                .put("spec_id", specId())
                .put("julia_version", juliaVersion)
                .put("limits_verified", false)
                .set("specs", specs);
    }
}

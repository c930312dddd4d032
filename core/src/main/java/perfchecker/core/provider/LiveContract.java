package perfchecker.core.provider;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import perfchecker.core.json.Field;

/// What a result of live graphics must say beyond any provider's. It times the processor's side of a frame, and may
/// claim nothing about the GPU or the screen.
public final class LiveContract {
    private static final String UTC = "\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d(\\.\\d+)?Z";
    private static final String BOUNDARY = "SDL_SubmitGPUCommandBuffer";
    private static final List<String> NEEDED_METRICS = List.of("landscape.cpu.", "landscape.submit_interval.");
    private static final List<String> UNOBSERVED = List.of("gpu", "fps", "physical.presentation");

    private LiveContract() {}

    public static void check(Field result, String quality) {
        result.get("suite").requireEqual("etendu-beautiful-landscape-live");
        result.get("runtime").get("language").requireEqual("julia");
        result.get("runtime").get("version").text();
        Stream.of("started_at", "finished_at")
                .forEach(name -> result.get(name).matching(UTC, "be a UTC time that ends in Z"));
        checkEnvironment(result.get("environment"), quality);
        checkMetrics(result);
    }

    private static void checkEnvironment(Field environment, String quality) {
        environment.get("quality_profile").requireEqual(quality);
        environment.get("width").count();
        environment.get("height").count();
        environment.get("resolution_source").oneOf("display", "fallback", "fixed", "override");
        environment.get("hardware").get("cpu_name").text();
        environment.get("hardware").get("gpu_name").text();
        environment.get("scene_sha256").matching("[0-9a-f]{64}", "be a SHA-256 in lowercase hex");
        Field changed = environment.get("scene_file_changed_during_run");
        changed.require(!changed.node().booleanValue(true), "be false");
        environment.get("gpu_timing").requireEqual("unavailable");
        environment.get("physical_presentation").requireEqual("unavailable");
        Field boundary = environment.get("timing_boundary");
        boundary.require(boundary.text().contains(BOUNDARY), "name " + BOUNDARY);
    }

    private static void checkMetrics(Field result) {
        List<Field> observations = result.get("observations").items();
        for (Field observation : observations) {
            Field metric = observation.get("metric");
            metric.require(
                    UNOBSERVED.stream().noneMatch(metric.text().toLowerCase(Locale.ROOT)::contains),
                    "not name " + String.join(", ", UNOBSERVED) + ", which are not observed");
            if (NEEDED_METRICS.stream().anyMatch(metric.text()::startsWith)) {
                observation.get("unit").requireEqual("ms");
            }
        }
        for (String prefix : NEEDED_METRICS) {
            result.get("observations")
                    .require(
                            observations.stream()
                                    .anyMatch(one -> one.get("metric").text().startsWith(prefix)),
                            "hold a metric that begins with " + prefix);
        }
    }
}

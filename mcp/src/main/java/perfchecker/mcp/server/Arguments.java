package perfchecker.mcp.server;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import perfchecker.core.json.Json;
import perfchecker.core.judge.MeasureOptions;
import tools.jackson.databind.JsonNode;

/// The arguments of a call, which fit the tool's schema.
record Arguments(JsonNode json) {
    /// Null where it is absent or empty, which models use alike.
    @Nullable
    String optional(String name) {
        return text(name).isEmpty() ? null : text(name);
    }

    String text(String name) {
        return Json.text(json, name);
    }

    List<String> texts(String name) {
        return Json.toStrings(json.path(name));
    }

    boolean flag(String name) {
        return json.path(name).booleanValue(false);
    }

    Page page() {
        return new Page(json.path("offset").intValue(0), json.path("limit").intValue(Page.USUAL_SIZE));
    }

    /// The given options in place of the saved ones.
    MeasureOptions over(MeasureOptions saved) {
        return new MeasureOptions(
                json.path("tolerance").doubleValue(saved.tolerance()),
                seconds("budget_seconds").orElse(saved.budget()),
                seconds("timeout_seconds").orElse(saved.timeout()),
                json.path("threads").intValue(saved.threads()),
                saved.collector(),
                saved.project());
    }

    private Optional<Duration> seconds(String name) {
        return json.has(name) ? Optional.of(Duration.ofSeconds(json.path(name).longValue())) : Optional.empty();
    }
}

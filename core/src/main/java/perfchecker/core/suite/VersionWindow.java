package perfchecker.core.suite;

import java.util.List;
import org.jspecify.annotations.Nullable;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;

/// The versions between two inclusive bounds, less some.
public record VersionWindow(
        @Nullable SemVer since, @Nullable SemVer until, List<SemVer> excluded) {
    public static final VersionWindow ANY = new VersionWindow(null, null, List.of());

    static VersionWindow read(JsonNode window) {
        return new VersionWindow(
                bound(window.path("since")),
                bound(window.path("until")),
                Json.toStrings(window.path("excluded")).stream().map(SemVer::of).toList());
    }

    private static @Nullable SemVer bound(JsonNode text) {
        return text.stringValue("").isEmpty() ? null : SemVer.of(text.stringValue());
    }

    public boolean holds(SemVer version) {
        return (since == null || since.compareTo(version) <= 0)
                && (until == null || until.compareTo(version) >= 0)
                && !excluded.contains(version);
    }

    JsonNode toJson() {
        return Json.object()
                .put("since", since == null ? null : since.toString())
                .put("until", until == null ? null : until.toString())
                .set(
                        "excluded",
                        Json.strings(excluded.stream()
                                .map(SemVer::toString)
                                .distinct()
                                .sorted()
                                .toList()));
    }
}

package perfchecker.core.advisor;

import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;

/// One piece of evidence that may be sent.
///
/// @param title names it for the user; it is not sent
/// @param row all that is sent of it, with its `id`
public record Exhibit(Kind kind, String title, JsonNode row) {
    public enum Kind {
        MEASUREMENT,
        VERDICT,
        PROFILE_LINE,
        FINDING,
        SOURCE
    }

    public String id() {
        return Json.text(row, "id");
    }
}

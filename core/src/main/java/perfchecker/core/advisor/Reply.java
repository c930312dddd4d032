package perfchecker.core.advisor;

import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;

/// A provider's answer, not yet checked.
///
/// @param usage token counts; an empty object where there are none
/// @param cutOff whether the model stopped at its limit of tokens
public record Reply(String text, JsonNode usage, boolean cutOff) {
    public static Reply of(String text) {
        return new Reply(text, Json.object(), false);
    }
}

package perfchecker.core.discovery;

import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;

/// Something that discovery could not read.
///
/// @param line 0 if there is none
public record Warning(String file, int line, String message) {
    JsonNode toJson() {
        return Json.object().put("file", file).put("line", line).put("message", message);
    }

    /// Whether a file or a scenario is missing for it. The others only tell that something is computed.
    public boolean hidesSomething() {
        return message.startsWith("This is not valid") || file.endsWith(".toml");
    }

    public String describe() {
        return file + (line > 0 ? ":" + line : "") + ": " + message;
    }
}

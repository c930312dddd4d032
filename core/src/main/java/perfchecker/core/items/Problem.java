package perfchecker.core.items;

import perfchecker.core.json.Json;
import tools.jackson.databind.node.ObjectNode;

/// Something that discovery could not use.
///
/// @param line 0 for the file as a whole
/// @param refusesRun whether an item was declared wrongly, so that a run of all items would silently lack it
public record Problem(String file, int line, String message, boolean refusesRun) {
    static Problem warning(String file, int line, String message) {
        return new Problem(file, line, message, false);
    }

    static Problem error(Block block, String message) {
        return new Problem(block.source().path(), block.declared().line(), message, true);
    }

    public String describe() {
        return file + (line > 0 ? ":" + line : "") + ": " + message;
    }

    public ObjectNode toJson() {
        return Json.object().put("file", file).put("line", line).put("message", message);
    }
}

package perfchecker.mcp.server;

import java.util.List;
import java.util.function.Function;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// The part of a long list that an answer holds.
record Page(int offset, int size) {
    static final int USUAL_SIZE = 20;

    /// Adds that part under `name`, with the length of the whole and where the rest begins.
    <T> ObjectNode fill(ObjectNode answer, String name, List<T> all, Function<T, JsonNode> toJson) {
        List<T> shown = all.stream().skip(offset).limit(size).toList();
        answer.set(name, Json.array(shown, toJson)).put("total", all.size());
        int end = offset + shown.size();
        return end < all.size() ? answer.put("next_offset", end) : answer;
    }
}

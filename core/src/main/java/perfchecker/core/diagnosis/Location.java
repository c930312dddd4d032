package perfchecker.core.diagnosis;

import java.util.List;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// A line of a file, as a report spells it.
public record Location(String file, int line) {
    public static final Location NONE = new Location("", 0);

    public static Location read(JsonNode json) {
        return new Location(Json.text(json, "file"), json.path("line").intValue(0));
    }

    public boolean isKnown() {
        return !file.isEmpty();
    }

    /// Its line of a text, without the spaces around it.
    public String lineIn(String text) {
        return text.lines().skip(Math.max(0, line - 1)).findFirst().orElse("").strip();
    }

    public ObjectNode toJson() {
        return Json.object().put("file", file).put("line", line);
    }

    /// Such as `src/parse.jl:12`: the last folder and the name, which tell a file on any machine.
    public String brief() {
        List<String> parts = List.of(file.split("[/\\\\]", -1));
        return String.join("/", parts.subList(Math.max(0, parts.size() - 2), parts.size()))
                + (line > 0 ? ":" + line : "");
    }

    /// The end of the run of lines below this one that are blank or indented further.
    int lastIndentedLineIn(String text) {
        List<String> lines = text.lines().skip(Math.max(0, line - 1)).toList();
        return line
                + (int) lines.stream()
                        .skip(1)
                        .takeWhile(next -> next.isBlank() || indentOf(next) > indentOf(lines.getFirst()))
                        .count();
    }

    private static int indentOf(String line) {
        return line.length() - line.stripLeading().length();
    }
}

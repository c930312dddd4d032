package perfchecker.julia.environment;

import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import perfchecker.core.json.TomlText;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.POJONode;

/// Writes TOML with a header for each table, as Pkg does, so that people can read the environments we compose.
final class TomlWriter {
    private static final Pattern BARE_KEY = Pattern.compile("[A-Za-z0-9_-]+");

    private TomlWriter() {}

    static String write(JsonNode document) {
        var text = new StringBuilder();
        writeTable(document, "", text);
        return text.toString().stripLeading();
    }

    private static void writeTable(JsonNode table, String prefix, StringBuilder text) {
        for (var entry : table.properties()) {
            if (!entry.getValue().isObject() && !isArrayOfTables(entry.getValue())) {
                text.append(assignment(entry)).append('\n');
            }
        }
        for (var entry : table.properties()) {
            String path = prefix + key(entry.getKey());
            if (entry.getValue().isObject()) {
                text.append("\n[").append(path).append("]\n");
                writeTable(entry.getValue(), path + ".", text);
            } else if (isArrayOfTables(entry.getValue())) {
                for (JsonNode item : entry.getValue()) {
                    text.append("\n[[").append(path).append("]]\n");
                    writeTable(item, path + ".", text);
                }
            }
        }
    }

    private static boolean isArrayOfTables(JsonNode value) {
        return value.isArray() && !value.isEmpty() && value.valueStream().allMatch(JsonNode::isObject);
    }

    private static String assignment(Map.Entry<String, JsonNode> entry) {
        return key(entry.getKey()) + " = " + inline(entry.getValue());
    }

    private static String key(String name) {
        return BARE_KEY.matcher(name).matches() ? name : TomlText.quote(name);
    }

    private static String inline(JsonNode value) {
        if (value.isString()) {
            return TomlText.quote(value.stringValue());
        }
        if (value.isArray()) {
            return value.valueStream().map(TomlWriter::inline).collect(Collectors.joining(", ", "[", "]"));
        }
        if (value.isObject()) {
            return value.propertyStream().map(TomlWriter::assignment).collect(Collectors.joining(", ", "{", "}"));
        }
        if (value.isFloatingPointNumber()) {
            return TomlText.inline(value.numberValue().doubleValue());
        }
        return value instanceof POJONode date ? TomlText.inline(date.getPojo()) : value.asString();
    }
}

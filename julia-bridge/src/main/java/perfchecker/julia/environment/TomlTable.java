package perfchecker.julia.environment;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import perfchecker.core.FileProblems;
import perfchecker.core.UserError;
import perfchecker.core.json.Toml;
import tools.jackson.databind.JsonNode;

/// A table of one of Pkg's files. A value of the wrong type is an error that names the file and the key.
record TomlTable(JsonNode node, String origin) {
    private static final Pattern UUID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    static TomlTable read(Path file, String origin) {
        return new TomlTable(Toml.parse(readText(file, origin), origin), origin);
    }

    static String readText(Path file, String origin) {
        try {
            return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw FileProblems.error("Cannot read " + origin, e);
        }
    }

    Collection<String> keys() {
        return node.propertyNames();
    }

    /// Empty where absent.
    TomlTable table(String key) {
        JsonNode value = node.path(key);
        if (!value.isMissingNode() && !value.isObject()) {
            throw wrong(key, "a table");
        }
        return new TomlTable(value, origin);
    }

    /// One table or an array of them.
    List<TomlTable> tables(String key) {
        JsonNode value = node.path(key);
        return value.isArray()
                ? value.valueStream().map(item -> new TomlTable(item, origin)).toList()
                : List.of(table(key));
    }

    @Nullable
    String text(String key) {
        return node.has(key) ? asText(key, node.path(key)) : null;
    }

    /// One string or an array of them.
    List<String> texts(String key) {
        JsonNode value = node.path(key);
        if (value.isArray()) {
            return value.valueStream().map(item -> asText(key, item)).toList();
        }
        return value.isMissingNode() ? List.of() : List.of(asText(key, value));
    }

    @Nullable
    String uuid(String key) {
        return node.has(key) ? asUuid(key, asText(key, node.path(key))) : null;
    }

    NavigableMap<String, String> textsByKey(String key) {
        var texts = new TreeMap<String, String>();
        table(key).node.forEachEntry((name, value) -> texts.put(name, asText(name, value)));
        return texts;
    }

    NavigableMap<String, String> uuids(String key) {
        NavigableMap<String, String> uuids = textsByKey(key);
        uuids.replaceAll(this::asUuid);
        return uuids;
    }

    private String asText(String key, JsonNode value) {
        if (!value.isString()) {
            throw wrong(key, "a string in quotes");
        }
        return value.stringValue();
    }

    private String asUuid(String key, String text) {
        if (!UUID.matcher(text).matches()) {
            throw wrong(key, "a UUID");
        }
        return text.toLowerCase(Locale.ROOT);
    }

    UserError wrong(String key, String expected) {
        return new UserError("In " + origin + ", \"" + key + "\" must be " + expected + ".");
    }
}

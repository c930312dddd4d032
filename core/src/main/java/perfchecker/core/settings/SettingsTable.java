package perfchecker.core.settings;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import perfchecker.core.UserError;
import perfchecker.core.cases.Collector;
import perfchecker.core.json.TomlText;
import tools.jackson.databind.JsonNode;

/// One table of the settings file, with typed access to its keys.
///
/// @param place how an error names the table
record SettingsTable(JsonNode node, String place) {
    /// An unknown key is refused, since saving would otherwise drop it silently.
    void allowOnly(List<String> keys) {
        for (String key : node.propertyNames()) {
            if (!keys.contains(key)) {
                throw invalid(key, "one of the known settings: " + String.join(", ", keys));
            }
        }
    }

    Optional<SettingsTable> table(String key) {
        return value(key, JsonNode::isObject, "a table")
                .map(table -> new SettingsTable(table, place + ", " + TomlText.quote(key)));
    }

    Optional<Boolean> flag(String key) {
        return value(key, JsonNode::isBoolean, "true or false").map(JsonNode::booleanValue);
    }

    Optional<Long> count(String key, long most) {
        Predicate<JsonNode> inRange = value -> value.isIntegralNumber()
                && value.canConvertToLong()
                && value.longValue() >= 1
                && value.longValue() <= most;
        return value(key, inRange, "a whole number from 1 to " + most).map(JsonNode::longValue);
    }

    Optional<Double> fraction(String key) {
        return value(key, value -> isFinite(value) && value.doubleValue() >= 0, "a fraction such as 0.05")
                .map(JsonNode::doubleValue);
    }

    Optional<Duration> seconds(String key) {
        return value(key, value -> isFinite(value) && value.doubleValue() > 0, "a number of seconds above 0")
                .map(value -> Duration.ofMillis(Math.round(value.doubleValue() * 1000)));
    }

    Optional<String> text(String key) {
        return value(key, JsonNode::isString, "text in quotes")
                .map(JsonNode::stringValue)
                .filter(text -> !text.isEmpty());
    }

    Optional<Path> path(String key) {
        return value(key, JsonNode::isString, "a path in quotes")
                .map(JsonNode::stringValue)
                .filter(text -> !text.isEmpty())
                .map(text -> toPath(key, text));
    }

    Path toPath(String key, String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException _) {
            throw invalid(key, "a valid path");
        }
    }

    Optional<Collector> collector(String key) {
        List<Collector> choices = Arrays.stream(Collector.values())
                .filter(Collector::takesTimings)
                .toList();
        List<String> names = choices.stream().map(Collector::key).toList();
        Predicate<JsonNode> known = value -> value.isString() && names.contains(value.stringValue());
        return value(key, known, "one of " + String.join(", ", names))
                .map(value -> choices.get(names.indexOf(value.stringValue())));
    }

    private static boolean isFinite(JsonNode value) {
        return value.isNumber() && Double.isFinite(value.numberValue().doubleValue());
    }

    private Optional<JsonNode> value(String key, Predicate<JsonNode> valid, String expected) {
        JsonNode value = node.get(key);
        if (value != null && !valid.test(value)) {
            throw invalid(key, expected);
        }
        return Optional.ofNullable(value);
    }

    private UserError invalid(String key, String expected) {
        return new UserError(place + ": " + TomlText.quote(key) + " must be " + expected + ".");
    }
}

package perfchecker.core.query;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;
import perfchecker.core.UserError;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;

/// One test of a query's `where`.
///
/// @param field dotted; sought in the record, then in its attributes, or after `manifest.` in the manifest
public record Condition(String field, Operator operator, JsonNode value) {
    private static final String MANIFEST = "manifest.";

    public enum Operator {
        EQUALS,
        NOT_EQUALS,
        ONE_OF,
        CONTAINS,
        PREFIX,
        GREATER_OR_EQUAL,
        LESS_OR_EQUAL,
        EXISTS
    }

    static Condition read(JsonNode condition) {
        return new Condition(
                Json.requiredText(condition, "field", "A condition"),
                Json.constant(Operator.class, condition.path("operator").stringValue("equals"), "The operator"),
                condition.path("value"));
    }

    /// Reads `field operator value`. The value is JSON, or else text.
    public static Condition typed(String line) {
        String[] parts = line.strip().split("\\s+", 3);
        if (parts.length < 2) {
            throw new UserError(
                    "\"" + line.strip() + "\" is no condition. Write one such as: metric prefix julia.alloc");
        }
        return new Condition(
                parts[0],
                Json.constant(Operator.class, parts[1], "The operator"),
                typedValue(parts.length > 2 ? parts[2] : "true"));
    }

    private static JsonNode typedValue(String text) {
        try {
            return Json.parse(text.getBytes(UTF_8), "value");
        } catch (UserError _) {
            return Json.array().stringNode(text);
        }
    }

    /// The line that [#typed] reads.
    public String text() {
        boolean plain = value.isString()
                && typedValue(value.stringValue()).equals(value)
                && value.stringValue().matches("\\S+");
        return field + " " + Json.key(operator) + " " + (plain ? value.stringValue() : CanonicalJson.write(value));
    }

    JsonNode toJson() {
        return Json.object()
                .put("field", field)
                .put("operator", Json.key(operator))
                .set("value", value);
    }

    boolean holdsFor(JsonNode record, JsonNode manifest) {
        JsonNode found = lookUp(field, record, manifest);
        return switch (operator) {
            case EQUALS -> same(found, value);
            case NOT_EQUALS -> !same(found, value);
            case ONE_OF -> value.valueStream().anyMatch(choice -> same(found, choice));
            case CONTAINS -> isPresent(found) && lowered(found).contains(lowered(value));
            case PREFIX -> isPresent(found) && lowered(found).startsWith(lowered(value));
            case GREATER_OR_EQUAL -> isPresent(found) && compare(found, value) >= 0;
            case LESS_OR_EQUAL -> isPresent(found) && compare(found, value) <= 0;
            case EXISTS -> isPresent(found) == value.booleanValue(true);
        };
    }

    static JsonNode lookUp(String field, JsonNode record, JsonNode manifest) {
        if (field.startsWith(MANIFEST)) {
            return descend(manifest, field.substring(MANIFEST.length()));
        }
        JsonNode own = descend(record, field);
        return own.isMissingNode() ? descend(record.path("attributes"), field) : own;
    }

    private static JsonNode descend(JsonNode start, String dotted) {
        JsonNode node = start;
        for (String name : dotted.split("\\.", -1)) {
            node = node.path(name);
        }
        return node;
    }

    static int compare(JsonNode one, JsonNode other) {
        if (one.isNumber() != other.isNumber()) {
            return one.isNumber() ? -1 : 1;
        }
        return one.isNumber()
                ? Double.compare(one.doubleValue(), other.doubleValue())
                : shown(one).compareTo(shown(other));
    }

    private static boolean same(JsonNode one, JsonNode other) {
        return isPresent(one) == isPresent(other) && compare(one, other) == 0;
    }

    private static boolean isPresent(JsonNode node) {
        return !node.isMissingNode() && !node.isNull();
    }

    static String shown(JsonNode node) {
        return isPresent(node) ? node.stringValue(CanonicalJson.write(node)) : "";
    }

    private static String lowered(JsonNode node) {
        return shown(node).toLowerCase(Locale.ROOT);
    }
}

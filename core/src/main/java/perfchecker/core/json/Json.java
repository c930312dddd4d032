package perfchecker.core.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import perfchecker.core.TextFiles;
import perfchecker.core.UserError;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/// Builds and parses JSON trees. It does without Jackson's mapper, whose start-up would dominate a short command.
public final class Json {
    private static final int MAX_DOCUMENT_MIB = 256;
    private static final int MAX_NESTING = 200;
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final JsonFactory PARSERS = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_NESTING)
                    .maxStringLength(MAX_DOCUMENT_MIB << 20)
                    .build())
            .build();

    private Json() {}

    public static ObjectNode object() {
        return NODES.objectNode();
    }

    public static ArrayNode array() {
        return NODES.arrayNode();
    }

    public static <T> ArrayNode array(Collection<T> items, Function<? super T, ? extends JsonNode> toNode) {
        ArrayNode array = array();
        items.forEach(item -> array.add(toNode.apply(item)));
        return array;
    }

    /// An array of each item's text.
    public static ArrayNode strings(Collection<?> items) {
        return array(items, item -> NODES.stringNode(item.toString()));
    }

    /// The items of an array of texts. Anything but an array has none.
    public static List<String> toStrings(JsonNode array) {
        return array.valueStream()
                .map(item -> item.stringValueOpt()
                        .orElseThrow(
                                () -> new UserError(CanonicalJson.write(item) + " in a list must be text in quotes.")))
                .toList();
    }

    /// A text field, or the empty string.
    public static String text(JsonNode object, String field) {
        return object.path(field).stringValue("");
    }

    /// A text field that is not blank. An error begins with `owner`.
    public static String requiredText(JsonNode object, String field, String owner) {
        if (text(object, field).isBlank()) {
            throw new UserError(owner + " needs the text field `" + field + "`.");
        }
        return text(object, field);
    }

    /// The constant with this [#key]. An error begins with `what`, and lists the choices.
    public static <E extends Enum<E>> E constant(Class<E> type, String key, String what) {
        List<String> keys =
                Arrays.stream(type.getEnumConstants()).map(Json::key).toList();
        if (!keys.contains(key)) {
            throw new UserError(what + " must be one of " + String.join(", ", keys) + ", not \"" + key + "\".");
        }
        return type.getEnumConstants()[keys.indexOf(key)];
    }

    /// How documents spell a constant: `NOT_CHECKED` is `not_checked`.
    public static String key(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    public static JsonNode read(Path file) {
        return parse(readBytes(file), file.toString());
    }

    /// The bytes of a document that is within the size limit.
    public static byte[] readBytes(Path file) {
        try {
            if (Files.size(file) > MAX_DOCUMENT_MIB << 20) {
                throw new UserError(file + " is over the limit of " + MAX_DOCUMENT_MIB + " MiB for a JSON document.");
            }
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw TextFiles.unreadable(file, e);
        }
    }

    /// Parses a document. An error names `origin` and the line.
    public static JsonNode parse(byte[] document, String origin) {
        return parse(PARSERS, document, origin, Json::currentValue);
    }

    /// Parses what VS Code accepts: comments and trailing commas too.
    public static JsonNode parseWithComments(String document, String origin) {
        JsonFactory lenient = PARSERS.rebuild()
                .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
                .build();
        return parse(lenient, document.getBytes(UTF_8), origin, Json::currentValue);
    }

    /// Some fields of a file's object. The others are skipped, which is much faster than reading them.
    public static JsonNode readFields(Path file, Set<String> names) {
        return read(file, parser -> currentObject(parser, names::contains));
    }

    /// Reads a file's value in a way of one's own, from a parser at its first token.
    public static JsonNode read(Path file, Function<JsonParser, JsonNode> read) {
        return parse(PARSERS, readBytes(file), file.toString(), read);
    }

    private static JsonNode parse(
            JsonFactory parsers, byte[] document, String origin, Function<JsonParser, JsonNode> read) {
        try (JsonParser parser = parsers.createParser(ObjectReadContext.empty(), document)) {
            parser.nextToken();
            JsonNode value = read.apply(parser);
            requireEnd(parser);
            return value;
        } catch (JacksonException e) {
            TokenStreamLocation where = e.getLocation();
            throw invalid(where == null || where.getLineNr() < 1 ? origin : origin + ":" + where.getLineNr(), e);
        }
    }

    public static UserError invalid(String place, JacksonException cause) {
        return new UserError(place + " is not valid JSON: " + cause.getOriginalMessage(), cause);
    }

    /// A parser with the limits of the program. Its byte offsets count from `from`.
    public static JsonParser parser(byte[] bytes, int from, int to) {
        return PARSERS.createParser(ObjectReadContext.empty(), bytes, from, to - from);
    }

    public static void requireEnd(JsonParser parser) {
        if (parser.nextToken() != null) {
            throw new StreamReadException(parser, "text follows the value");
        }
    }

    /// Reads the value that begins at the parser's current token. `1` and `1.0` stay different.
    public static JsonNode currentValue(JsonParser parser) {
        return switch (parser.currentToken()) {
            case START_OBJECT -> currentObject(parser, _ -> true);
            case START_ARRAY -> currentArray(parser);
            case VALUE_STRING -> NODES.stringNode(parser.getString());
            case VALUE_NUMBER_FLOAT -> currentFloat(parser);
            case VALUE_NUMBER_INT -> currentInteger(parser);
            case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(parser.getBooleanValue());
            case VALUE_NULL -> NODES.nullNode();
            case null, default -> throw new StreamReadException(parser, "a value is missing");
        };
    }

    private static JsonNode currentObject(JsonParser parser, Predicate<String> wanted) {
        ObjectNode object = object();
        for (String name = parser.nextName(); name != null; name = parser.nextName()) {
            parser.nextToken();
            if (wanted.test(name)) {
                object.set(name, currentValue(parser));
            } else {
                parser.skipChildren();
            }
        }
        return object;
    }

    private static JsonNode currentArray(JsonParser parser) {
        ArrayNode array = array();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            array.add(currentValue(parser));
        }
        return array;
    }

    /// What is too large for a double could not be written again.
    private static JsonNode currentFloat(JsonParser parser) {
        if (Double.isInfinite(parser.getDoubleValue())) {
            throw new StreamReadException(
                    parser,
                    "the number at `" + parser.streamReadContext().pathAsPointer() + "` must be finite, but is "
                            + parser.getString());
        }
        return NODES.numberNode(parser.getDoubleValue());
    }

    private static JsonNode currentInteger(JsonParser parser) {
        return parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER
                ? NODES.numberNode(parser.getBigIntegerValue())
                : NODES.numberNode(parser.getLongValue());
    }
}

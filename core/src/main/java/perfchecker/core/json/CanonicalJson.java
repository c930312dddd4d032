package perfchecker.core.json;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HexFormat;
import perfchecker.core.AtomicFiles;
import perfchecker.core.Sha256;
import tools.jackson.databind.JsonNode;

/// Writes JSON as PerfChecker.jl does: sorted keys, no spaces, floats as Julia prints them.
public final class CanonicalJson {
    private static final long LARGEST_EXACT_INTEGER = (1L << 53) - 1;

    /// `String.compareTo` would put an emoji before U+FFFD.
    public static final Comparator<String> BY_CODE_POINT = CanonicalJson::compareCodePoints;

    private final StringBuilder text = new StringBuilder();
    private final boolean indented;

    private CanonicalJson(boolean indented) {
        this.indented = indented;
    }

    /// The canonical text, without a line feed.
    public static String write(JsonNode value) {
        return new CanonicalJson(false).toText(value);
    }

    /// The same values and order, laid out for people.
    public static String indented(JsonNode value) {
        return new CanonicalJson(true).toText(value);
    }

    /// Writes the canonical text and a line feed, replacing the file.
    public static void save(Path file, JsonNode value) {
        AtomicFiles.writeString(file, write(value) + "\n");
    }

    private static int compareCodePoints(String one, String other) {
        int shared = Math.min(one.length(), other.length());
        for (int index = 0; index < shared; index++) {
            if (one.charAt(index) != other.charAt(index)) {
                return one.codePointAt(index) - other.codePointAt(index);
            }
        }
        return one.length() - other.length();
    }

    public static String digest(JsonNode value) {
        return Sha256.of(write(value));
    }

    private String toText(JsonNode value) {
        append(value, 0);
        return text.toString();
    }

    private void append(JsonNode value, int depth) {
        switch (value.getNodeType()) {
            case OBJECT -> appendObject(value, depth);
            case ARRAY -> appendArray(value, depth);
            case STRING -> appendString(value.stringValue());
            case NUMBER -> appendNumber(value);
            case BOOLEAN -> text.append(value.booleanValue());
            case NULL, MISSING -> text.append("null");
            case POJO, BINARY -> throw new IllegalArgumentException("Not a JSON value: " + value.getNodeType());
        }
    }

    private void appendObject(JsonNode object, int depth) {
        text.append('{');
        String separator = "";
        for (String key : object.propertyNames().stream().sorted(BY_CODE_POINT).toList()) {
            text.append(separator);
            breakLine(object, depth + 1);
            appendString(key);
            text.append(indented ? ": " : ":");
            append(object.path(key), depth + 1);
            separator = ",";
        }
        breakLine(object, depth);
        text.append('}');
    }

    private void appendArray(JsonNode array, int depth) {
        text.append('[');
        String separator = "";
        for (JsonNode element : array) {
            text.append(separator);
            breakLine(array, depth + 1);
            append(element, depth + 1);
            separator = ",";
        }
        breakLine(array, depth);
        text.append(']');
    }

    private void breakLine(JsonNode container, int depth) {
        if (indented && !container.isEmpty()) {
            text.append('\n').repeat("  ", depth);
        }
    }

    private void appendNumber(JsonNode number) {
        if (!number.isIntegralNumber()) {
            text.append(JuliaFloat.format(number.numberValue().doubleValue()));
        } else if (Math.abs(number.numberValue().doubleValue()) <= LARGEST_EXACT_INTEGER) {
            text.append(number.longValue());
        } else {
            appendString(number.numberValue().toString());
        }
    }

    private void appendString(String string) {
        text.append('"');
        string.codePoints().forEach(this::appendCharacter);
        text.append('"');
    }

    private void appendCharacter(int codePoint) {
        switch (codePoint) {
            case '"' -> text.append("\\\"");
            case '\\' -> text.append("\\\\");
            case '\b' -> text.append("\\b");
            case '\f' -> text.append("\\f");
            case '\n' -> text.append("\\n");
            case '\r' -> text.append("\\r");
            case '\t' -> text.append("\\t");
            default -> {
                // Half a surrogate pair has no UTF-8 form.
                if (codePoint < ' ' || Character.getType(codePoint) == Character.SURROGATE) {
                    text.append("\\u").append(HexFormat.of().toHexDigits((char) codePoint));
                } else {
                    text.appendCodePoint(codePoint);
                }
            }
        }
    }
}

package perfchecker.core.json;

import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/// Pieces of TOML, for files whose layout people read and edit.
public final class TomlText {
    private TomlText() {}

    /// A value on one line. It may be what [Toml] reads: text, numbers, booleans, times, lists and maps.
    public static String inline(Object value) {
        return switch (value) {
            case String text -> quote(text);
            case Double number when number.isNaN() -> "nan";
            case Double number when number.isInfinite() -> number > 0 ? "inf" : "-inf";
            case LocalTime time -> DateTimeFormatter.ISO_LOCAL_TIME.format(time);
            case LocalDateTime time -> DateTimeFormatter.ISO_LOCAL_DATE_TIME.format(time);
            case OffsetDateTime time ->
                inline(time.withOffsetSameInstant(ZoneOffset.UTC).toLocalDateTime()) + "Z";
            case List<?> items -> items.stream().map(TomlText::inline).collect(Collectors.joining(", ", "[", "]"));
            case Map<?, ?> table ->
                table.entrySet().stream()
                        .map(field -> quote(String.valueOf(field.getKey())) + " = " + inline(field.getValue()))
                        .collect(Collectors.joining(", ", "{", "}"));
            default -> value.toString();
        };
    }

    /// Any text as a basic string, which also serves as a key.
    public static String quote(String text) {
        var quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '"' || c == '\\') {
                quoted.append('\\').append(c);
            } else if (Character.isISOControl(c) || c == '\uFEFF') {
                quoted.append(String.format(Locale.ROOT, "\\u%04X", (int) c));
            } else {
                quoted.append(c);
            }
        }
        return quoted.append('"').toString();
    }

    /// The line ending that a document uses.
    public static String lineEnding(String document) {
        return document.contains("\r\n") ? "\r\n" : "\n";
    }

    /// A document followed by a blank line and `block`, in the document's own line endings.
    public static String append(String document, String block) {
        String gap = document.isEmpty() ? "" : document.endsWith("\n") ? "\n" : "\n\n";
        return document + (gap + block).replace("\n", lineEnding(document));
    }
}

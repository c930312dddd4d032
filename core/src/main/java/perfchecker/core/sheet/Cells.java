package perfchecker.core.sheet;

import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import perfchecker.core.compare.Quantity;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.report.Table;
import tools.jackson.databind.JsonNode;

/// The values of a document as text. One that is missing, or of another type, shows as absent.
final class Cells {
    private Cells() {}

    static Table.Builder<JsonNode> rows(JsonNode array) {
        return Table.of(array.valueStream().toList());
    }

    static String text(JsonNode value) {
        return value.isValueNode() && !value.isNull() ? value.asString() : Table.ABSENT;
    }

    /// A key such as `not_installed`, with spaces.
    static String words(JsonNode key) {
        return text(key).replace('_', ' ');
    }

    static String quantity(JsonNode value, String unit) {
        return number(value, new Quantity("", unit)::format);
    }

    static String decimal(JsonNode value) {
        return number(value, number -> String.format(Locale.ROOT, "%.3f", number));
    }

    static String number(JsonNode value, DoubleFunction<String> format) {
        return value.isNumber() ? format.apply(value.numberValue().doubleValue()) : Table.ABSENT;
    }

    static String commandLine(Stream<JsonNode> words) {
        return words.map(word -> text(word).matches("\\S+") ? text(word) : CanonicalJson.write(word))
                .collect(Collectors.joining(" "));
    }
}

package perfchecker.core.bundle;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.function.Predicate;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.json.JuliaFloat;
import tools.jackson.databind.node.ObjectNode;

/// Writes a series as canonical lines. The fields that its lines share are spelled once.
final class ObservationWriter {
    /// Units of things that are counted: a whole value is written as an integer.
    private static final Set<String> COUNTING_UNITS = Set.of("By", "1");

    private static final double LARGEST_COUNT = 1e15;

    private ObservationWriter() {}

    /// Values that are not finite are left out, as the format has it.
    static void write(Series series, OutputStream out) throws IOException {
        String first = members(series, key -> key.compareTo(Series.INDEX_FIELD) < 0);
        String between =
                members(series, key -> key.compareTo(Series.INDEX_FIELD) > 0 && key.compareTo(Series.VALUE_FIELD) < 0);
        String last = members(series, key -> key.compareTo(Series.VALUE_FIELD) > 0);
        byte[] head = utf8("{" + first + (first.isEmpty() ? "\"" : ",\"") + Series.INDEX_FIELD + "\":");
        byte[] middle = utf8("," + between + (between.isEmpty() ? "\"" : ",\"") + Series.VALUE_FIELD + "\":");
        byte[] tail = utf8((last.isEmpty() ? "" : ",") + last + "}\n");
        boolean counts = COUNTING_UNITS.contains(series.field("unit"));

        for (int row = 0; row < series.values().length; row++) {
            double value = series.values()[row];
            if (Double.isFinite(value)) {
                boolean whole = counts && value == Math.rint(value) && Math.abs(value) < LARGEST_COUNT;
                out.write(head);
                out.write(utf8(Integer.toString(series.sampleIndexes()[row])));
                out.write(middle);
                out.write(utf8(whole ? Long.toString((long) value) : JuliaFloat.format(value)));
                out.write(tail);
            }
        }
    }

    /// The canonical text of some fields, without braces.
    private static String members(Series series, Predicate<String> keep) {
        ObjectNode kept = Json.object();
        series.fields().forEachEntry((key, value) -> {
            if (keep.test(key)) {
                kept.set(key, value);
            }
        });
        String text = CanonicalJson.write(kept);
        return text.substring(1, text.length() - 1);
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}

package perfchecker.core.bundle;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;

/// Observations that agree in every field but `sample_index` and `value`, in the order of their file.
///
/// @param fields all the other fields, unknown ones included
/// @param sampleIndexes from 1; 0 where a record has none
/// @param values NaN where a record has no number
@SuppressWarnings("ArrayRecordComponent") // Primitive columns keep large runs small.
public record Series(JsonNode fields, int[] sampleIndexes, double[] values) {
    static final String INDEX_FIELD = "sample_index";
    static final String VALUE_FIELD = "value";

    /// Consecutive samples, numbered from 1.
    public static Series of(JsonNode fields, double[] values) {
        return new Series(fields, IntStream.rangeClosed(1, values.length).toArray(), values);
    }

    /// Each observation as a whole record.
    public Stream<JsonNode> records() {
        return IntStream.range(0, values.length)
                .filter(row -> Double.isFinite(values[row]))
                .mapToObj(row -> Json.object()
                        .setAll(fields.asObject())
                        .put(INDEX_FIELD, sampleIndexes[row])
                        .put(VALUE_FIELD, values[row]));
    }

    /// A text field, or the empty string.
    public String field(String name) {
        return fields.path(name).stringValue("");
    }
}

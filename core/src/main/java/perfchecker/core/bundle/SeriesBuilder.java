package perfchecker.core.bundle;

import java.util.Arrays;
import tools.jackson.databind.JsonNode;

/// The growing columns of a [Series].
final class SeriesBuilder {
    private final JsonNode fields;
    private int[] sampleIndexes = new int[1];
    private double[] values = new double[1];
    private int size;

    SeriesBuilder(JsonNode fields) {
        this.fields = fields;
    }

    void add(int sampleIndex, double value) {
        if (size == values.length) {
            sampleIndexes = Arrays.copyOf(sampleIndexes, size * 2);
            values = Arrays.copyOf(values, size * 2);
        }
        sampleIndexes[size] = sampleIndex;
        values[size] = value;
        size++;
    }

    Series build() {
        return new Series(fields, Arrays.copyOf(sampleIndexes, size), Arrays.copyOf(values, size));
    }
}

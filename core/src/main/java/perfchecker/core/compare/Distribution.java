package perfchecker.core.compare;

import java.util.Arrays;
import java.util.List;
import perfchecker.core.bundle.Series;
import tools.jackson.databind.JsonNode;

/// The finite values of one metric on one target. Sites and stacks count as one value, their sum.
public final class Distribution {
    private final double[] sorted;
    private final int rows;
    private final boolean summed;
    private final boolean repeated;

    private Distribution(double[] values, int rows, boolean summed, boolean repeated) {
        this.sorted = values;
        this.rows = rows;
        this.summed = summed;
        this.repeated = repeated;
        Arrays.sort(sorted);
    }

    public static Distribution ofSamples(double... values) {
        return new Distribution(values.clone(), values.length, false, true);
    }

    /// All the given series are of one metric and target.
    static Distribution of(List<Series> parts) {
        int rows = parts.stream().mapToInt(part -> part.values().length).sum();
        double[] finite = new double[rows];
        int count = 0;
        for (Series part : parts) {
            for (double value : part.values()) {
                if (Double.isFinite(value)) {
                    finite[count++] = value;
                }
            }
        }
        JsonNode fields = parts.getFirst().fields();
        if (count > 0
                && (fields.path("attributes").has("source_file")
                        || fields.path("attributes").has("stack"))) {
            return new Distribution(new double[] {Arrays.stream(finite).sum()}, rows, true, false);
        }
        boolean repeated = fields.path("aggregation").stringValue("sample").equals("sample");
        return new Distribution(count == rows ? finite : Arrays.copyOf(finite, count), rows, false, repeated);
    }

    /// How many observations it was made from.
    public int rows() {
        return rows;
    }

    public boolean isSummed() {
        return summed;
    }

    boolean isEmpty() {
        return sorted.length == 0;
    }

    /// A total is one value by nature, so no least number of samples applies to it.
    boolean hasAtLeast(int samples) {
        return sorted.length >= (repeated ? samples : 1);
    }

    public double[] values() {
        return sorted.clone();
    }

    public double get(Statistic statistic) {
        return switch (statistic) {
            case MEDIAN -> sorted[(sorted.length - 1) / 2] / 2 + sorted[sorted.length / 2] / 2;
            case MEAN -> Arrays.stream(sorted).sum() / sorted.length;
            case MINIMUM -> sorted[0];
            case MAXIMUM -> sorted[sorted.length - 1];
            case P95 -> quantile(0.95);
            case P99 -> quantile(0.99);
        };
    }

    /// Type 7 of Hyndman and Fan.
    public double quantile(double share) {
        double place = 1 + (sorted.length - 1) * share;
        double low = sorted[(int) Math.floor(place) - 1];
        return Math.fma(place - Math.floor(place), sorted[(int) Math.ceil(place) - 1] - low, low);
    }
}

package perfchecker.core.report;

import java.util.List;
import java.util.Locale;
import perfchecker.core.measure.Metric;

/// Numbers as people read them.
public final class Units {
    private Units() {}

    public static String of(Metric metric, double value) {
        return switch (metric) {
            case TIME -> time(value);
            case BYTES -> bytes(value);
            case ALLOCATIONS -> count(value);
        };
    }

    /// For example `1.76 µs`.
    public static String time(double nanos) {
        return scaled(nanos, 1000, List.of("ns", "µs", "ms", "s"));
    }

    /// For example `2.91 KiB`.
    public static String bytes(double bytes) {
        return bytes < 1024 ? count(bytes) + " B" : scaled(bytes, 1024, List.of("B", "KiB", "MiB", "GiB"));
    }

    public static String count(double count) {
        return String.format(Locale.ROOT, count == Math.rint(count) ? "%,.0f" : "%,.1f", count);
    }

    /// A fraction of a whole, such as `42.0%`.
    public static String share(double fraction) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * fraction);
    }

    /// A ratio as a signed percentage, or as a factor from 2 up. A zero baseline gets neither.
    public static String change(double ratio) {
        if (Double.isInfinite(ratio)) {
            return "from zero";
        }
        if (ratio >= 2) {
            return threeDigits(ratio) + "×";
        }
        double percent = Math.rint((ratio - 1) * 1000) / 10;
        return percent == 0 ? "0.0%" : String.format(Locale.ROOT, "%+.1f%%", percent);
    }

    private static String scaled(double value, int step, List<String> units) {
        double shown = value;
        int unit = 0;
        while (shown >= step - 0.5 && unit < units.size() - 1) {
            shown /= step;
            unit++;
        }
        return threeDigits(shown) + " " + units.get(unit);
    }

    private static String threeDigits(double value) {
        String pattern = value >= 99.95 ? "%.0f" : value >= 9.995 ? "%.1f" : "%.2f";
        return String.format(Locale.ROOT, pattern, value);
    }
}

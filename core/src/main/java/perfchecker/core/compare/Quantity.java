package perfchecker.core.compare;

import java.util.Arrays;
import perfchecker.core.measure.Metric;
import perfchecker.core.report.Units;

/// A metric in the unit that a bundle gives it in.
public record Quantity(String metric, String unit) {
    public static Quantity of(Metric metric) {
        return new Quantity(
                metric.key(),
                switch (metric) {
                    case TIME -> "ns";
                    case BYTES -> "By";
                    case ALLOCATIONS -> "1";
                });
    }

    public String title() {
        return Arrays.stream(Metric.values())
                .filter(known -> known.key().equals(metric))
                .map(Metric::title)
                .findFirst()
                .orElse(
                        switch (metric) {
                            case "julia.gc.time" -> "GC time";
                            case "julia.gc.fraction" -> "GC share";
                            default -> metric;
                        });
    }

    public String format(double value) {
        if (value < 0) {
            return "-" + format(-value);
        }
        return switch (unit) {
            case "ns" -> Units.time(value);
            case "s", "seconds" -> Units.time(value * 1e9);
            case "By", "bytes" -> Units.bytes(value);
            case "1" -> metric.endsWith(".fraction") ? Units.count(100 * value) + "%" : Units.count(value);
            default -> Units.count(value) + " " + unit;
        };
    }
}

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
                            case "network.io.sent" -> "Bytes sent";
                            case "network.io.received" -> "Bytes received";
                            case "network.packets.sent" -> "Packets sent";
                            case "network.packets.received" -> "Packets received";
                            case "network.packets.discarded.sent" -> "Outgoing packets dropped";
                            case "network.packets.discarded.received" -> "Incoming packets dropped";
                            case "network.throughput" -> "Throughput";
                            case "network.operations" -> "Operations";
                            case "network.operations.rate" -> "Operations per second";
                            case "network.connections" -> "Connections";
                            case "network.retransmissions" -> "Retransmissions";
                            case "network.capture.window" -> "Time counted";
                            case "process.wall.time" -> "Time of the call";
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
            case "ms" -> Units.time(value * 1e6);
            case "By", "bytes" -> Units.bytes(value);
            case "By/s" -> Units.bytes(value) + "/s";
            case "1/s" -> Units.count(value) + "/s";
            case "1" -> metric.endsWith(".fraction") ? Units.count(100 * value) + "%" : Units.count(value);
            default -> Units.count(value) + " " + unit;
        };
    }
}

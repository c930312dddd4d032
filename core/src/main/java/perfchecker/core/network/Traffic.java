package perfchecker.core.network;

import java.util.List;
import perfchecker.core.UserError;
import perfchecker.core.json.Field;
import perfchecker.core.measure.Metric;
import tools.jackson.databind.JsonNode;

/// What a network collector gave for one feature.
///
/// @param interfaceName empty where the workload reports by itself
/// @param calls for each call of the workload, the same metrics in the same order
public record Traffic(NetworkCollector collector, String interfaceName, List<List<Reading>> calls) {
    private static final double NANOS_PER_SECOND = 1e9;
    private static final String ORIGIN = "The result of perf_workload";
    private static final List<String> MAIN_FIELDS = List.of("bytes_sent", "bytes_received", "operations");

    /// A call gave nothing that can be counted.
    public static final class Uncountable extends UserError {
        private static final long serialVersionUID = 1L;

        public Uncountable(UserError cause) {
            super(String.valueOf(cause.getMessage()), cause);
        }
    }

    /// One metric of one call.
    public record Reading(String metric, String unit, double value) {}

    /// The readings of a call that returned its own counts.
    public static List<Reading> reported(JsonNode returned, long nanos) {
        if (MAIN_FIELDS.stream().noneMatch(returned::has)) {
            throw new UserError(
                    "With the backend `network`, perf_workload must return a named tuple or a dictionary with at least one of "
                            + String.join(", ", MAIN_FIELDS) + ".");
        }
        Field result = Field.document(ORIGIN, returned);
        double sent = count(result.get("bytes_sent"), 0);
        double received = count(result.get("bytes_received"), 0);
        double operations = count(result.get("operations"), 1);
        double seconds = Math.max(1, nanos) / NANOS_PER_SECOND;
        return List.of(
                new Reading("network.io.sent", "By", sent),
                new Reading("network.io.received", "By", received),
                new Reading("network.operations", "1", operations),
                new Reading(Metric.TIME.key(), "s", seconds),
                new Reading("network.throughput", "By/s", (sent + received) / seconds),
                new Reading("network.operations.rate", "1/s", operations / seconds),
                new Reading("network.packets.sent", "1", count(result.get("packets_sent"), 0)),
                new Reading("network.packets.received", "1", count(result.get("packets_received"), 0)),
                new Reading("network.connections", "1", count(result.get("connections"), 0)),
                new Reading("network.retransmissions", "1", count(result.get("retransmissions"), 0)));
    }

    private static double count(Field field, double otherwise) {
        return field.isAbsent()
                ? otherwise
                : field.require(field.number() >= 0, "not be negative").number();
    }

    /// The readings of a call that the kernel counted.
    public static List<Reading> counted(Counters change, long windowNanos, long nanos) {
        return List.of(
                new Reading("network.io.sent", "By", (double) change.bytesSent()),
                new Reading("network.io.received", "By", (double) change.bytesReceived()),
                new Reading("network.packets.sent", "1", (double) change.packetsSent()),
                new Reading("network.packets.received", "1", (double) change.packetsReceived()),
                new Reading("network.packets.discarded.sent", "1", (double) change.discardedSent()),
                new Reading("network.packets.discarded.received", "1", (double) change.discardedReceived()),
                new Reading("network.capture.window", "s", windowNanos / NANOS_PER_SECOND),
                new Reading("process.wall.time", "s", nanos / NANOS_PER_SECOND));
    }
}

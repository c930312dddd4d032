package perfchecker.core.network;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import tools.jackson.databind.node.ObjectNode;

/// The kernel's counts for one interface. Bytes include the headers of the protocols.
public record Counters(
        long bytesSent,
        long bytesReceived,
        long packetsSent,
        long packetsReceived,
        long discardedSent,
        long discardedReceived) {
    /// The columns of `/proc/net/dev`: eight for receiving, then eight for sending.
    private static final int SENT = 8;
    private static final int PACKETS = 1;
    private static final int DROPPED = 3;

    /// Reads the text of `/proc/net/dev`.
    public static Counters of(String table, String name) {
        Map<String, Counters> all = byInterface(table);
        Counters found = all.get(name);
        if (found == null) {
            throw new NetworkUnavailable("There is no network interface \"%s\". The interfaces are: %s."
                    .formatted(name, String.join(", ", all.keySet())));
        }
        return found;
    }

    private static Map<String, Counters> byInterface(String table) {
        var all = new TreeMap<String, Counters>();
        table.lines().filter(line -> line.contains(":")).forEach(line -> {
            String[] parts = line.split(":", 2);
            long[] row = Arrays.stream(parts[1].strip().split("\\s+", -1))
                    .mapToLong(Long::parseLong)
                    .toArray();
            all.put(
                    parts[0].strip(),
                    new Counters(
                            row[SENT], row[0], row[SENT + PACKETS], row[PACKETS], row[SENT + DROPPED], row[DROPPED]));
        });
        return all;
    }

    /// The interface of the default route, in the text of `/proc/net/route`.
    public static Optional<String> defaultInterface(String routes) {
        return routes.lines()
                .map(line -> line.split("\\s+", -1))
                .filter(row -> row.length > 7 && row[1].equals("00000000") && row[7].equals("00000000"))
                .min(Comparator.comparingLong(row -> Long.parseLong(row[6])))
                .map(row -> row[0]);
    }

    public Counters since(Counters earlier) {
        var change = new Counters(
                bytesSent - earlier.bytesSent,
                bytesReceived - earlier.bytesReceived,
                packetsSent - earlier.packetsSent,
                packetsReceived - earlier.packetsReceived,
                discardedSent - earlier.discardedSent,
                discardedReceived - earlier.discardedReceived);
        if (change.toJson().valueStream().anyMatch(count -> count.longValue() < 0)) {
            throw new UserError("The counters of the interface were reset while it was measured.");
        }
        return change;
    }

    public ObjectNode toJson() {
        return Json.object()
                .put("bytes_sent", bytesSent)
                .put("bytes_received", bytesReceived)
                .put("packets_sent", packetsSent)
                .put("packets_received", packetsReceived)
                .put("discarded_sent", discardedSent)
                .put("discarded_received", discardedReceived);
    }
}

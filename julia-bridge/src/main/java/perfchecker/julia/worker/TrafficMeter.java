package perfchecker.julia.worker;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import perfchecker.core.network.Counters;
import perfchecker.core.network.NetworkCollector;
import perfchecker.core.network.Traffic;
import perfchecker.core.suite.FeatureOptions;
import tools.jackson.databind.JsonNode;

/// Calls a feature's workload several times, and reads the traffic of each call.
public record TrafficMeter(Worker worker, Worker.Defined defined, NetworkCollector collector) {
    /// Fails with a [Traffic.Uncountable] when a call gives nothing that can be counted.
    public Traffic record(FeatureOptions.Networking options) {
        String name = options.interfaceName();
        if (options.warmUp()) {
            call(name);
        }
        return new Traffic(
                collector,
                name,
                Stream.generate(() -> call(name)).limit(options.repetitions()).toList());
    }

    private List<Traffic.Reading> call(String interfaceName) {
        boolean counted = collector != NetworkCollector.NETWORK;
        JsonNode reply = worker.ask(defined, "traffic", Map.of("counters", counted));
        long nanos = reply.path("nanos").longValue();
        try {
            if (!counted) {
                return Traffic.reported(reply.path("reported"), nanos);
            }
            Counters before = Counters.of(Json.text(reply, "before"), interfaceName);
            Counters after = Counters.of(Json.text(reply, "after"), interfaceName);
            return Traffic.counted(after.since(before), reply.path("window").longValue(), nanos);
        } catch (UserError e) {
            throw new Traffic.Uncountable(e);
        }
    }
}

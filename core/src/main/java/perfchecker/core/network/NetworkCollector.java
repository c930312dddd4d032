package perfchecker.core.network;

import java.util.Arrays;
import java.util.Optional;
import perfchecker.core.json.Json;

/// A suite's backend for traffic. Its key is its name in a suite.
public enum NetworkCollector {
    /// What the workload says that it moved.
    NETWORK("network-explicit-v1", "workload", "application", 5),
    /// All that crossed an interface of the machine meanwhile, whoever sent it.
    NETWORK_INTERFACE("interface-delta-v1", "host_interface", "interface", 3),
    /// All that crossed the loopback of a namespace that only the worker and its children use.
    NETWORK_ISOLATED("isolated-interface-v1", "isolated_worker_group", "isolated_interface", 3);

    public final String tag;
    public final String scope;
    public final String layer;
    public final int usualRepetitions;

    NetworkCollector(String tag, String scope, String layer, int usualRepetitions) {
        this.tag = tag;
        this.scope = scope;
        this.layer = layer;
        this.usualRepetitions = usualRepetitions;
    }

    public static Optional<NetworkCollector> named(String backend) {
        return Arrays.stream(values())
                .filter(collector -> collector.key().equals(backend))
                .findFirst();
    }

    public String key() {
        return Json.key(this);
    }
}

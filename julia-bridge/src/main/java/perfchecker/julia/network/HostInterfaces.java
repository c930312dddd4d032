package perfchecker.julia.network;

import java.nio.file.Files;
import java.nio.file.Path;
import perfchecker.core.TextFiles;
import perfchecker.core.network.Counters;
import perfchecker.core.network.NetworkUnavailable;

/// The network interfaces of this machine.
public final class HostInterfaces {
    public static final String AUTO = "auto";

    private static final Path TABLES = Path.of("/proc/net");

    private HostInterfaces() {}

    public static boolean areCounted() {
        return Files.isReadable(TABLES.resolve("dev"));
    }

    /// The interface of that name, or for `auto` that of the default route. Fails if it cannot be counted.
    public static String resolve(String wanted) {
        if (!areCounted()) {
            throw new NetworkUnavailable("The counters of network interfaces are read on Linux only.");
        }
        String name = !wanted.equals(AUTO)
                ? wanted
                : Counters.defaultInterface(TextFiles.read(TABLES.resolve("route")))
                        .orElseThrow(
                                () -> new NetworkUnavailable(
                                        "This machine has no default route. Name an interface in the option `network_interface`."));
        Counters.of(TextFiles.read(TABLES.resolve("dev")), name);
        return name;
    }
}

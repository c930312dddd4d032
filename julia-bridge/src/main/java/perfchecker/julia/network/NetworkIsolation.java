package perfchecker.julia.network;

import java.nio.file.Path;
import perfchecker.core.Job;
import perfchecker.core.OperatingSystem;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import perfchecker.core.network.Isolation;
import perfchecker.core.network.NetworkUnavailable;
import perfchecker.julia.process.Supervisor;

/// Makes network namespaces.
public record NetworkIsolation(Supervisor supervisor) {
    private static final String UNAVAILABLE = "Network isolation is unavailable: ";

    /// A new namespace whose loopback is up. Its commands start in `directory`.
    public NetworkNamespace open(Isolation isolation, Path directory, Job job) {
        OperatingSystem needed =
                isolation.provider() == Isolation.Provider.WSL2_NETNS ? OperatingSystem.WINDOWS : OperatingSystem.LINUX;
        if (OperatingSystem.CURRENT != needed) {
            throw new NetworkUnavailable(UNAVAILABLE + Json.key(isolation.provider()) + " needs "
                    + (needed == OperatingSystem.LINUX ? "Linux." : "Windows."));
        }
        try {
            return new NetworkNamespace(supervisor, new NamespaceCommands(isolation, directory), job);
        } catch (UserError e) {
            throw new NetworkUnavailable(UNAVAILABLE + e.getMessage()
                    + "\nIt needs unshare and nsenter (util-linux), ip (iproute2), "
                    + (isolation.external() ? "slirp4netns, " : "") + "and a system that allows user namespaces.");
        }
    }
}

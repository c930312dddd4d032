package perfchecker.julia.network;

import java.nio.file.Path;
import perfchecker.core.Job;
import perfchecker.core.OperatingSystem;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import perfchecker.core.network.Isolation;
import perfchecker.julia.process.Supervisor;

/// Makes network namespaces.
public record NetworkIsolation(Supervisor supervisor) {
    /// This system cannot make a namespace, or does not allow it.
    public static final class Unavailable extends UserError {
        private static final long serialVersionUID = 1L;

        Unavailable(String reason) {
            super("Network isolation is unavailable: " + reason);
        }
    }

    /// A new namespace whose loopback is up. Its commands start in `directory`.
    public NetworkNamespace open(Isolation isolation, Path directory, Job job) {
        OperatingSystem needed =
                isolation.provider() == Isolation.Provider.WSL2_NETNS ? OperatingSystem.WINDOWS : OperatingSystem.LINUX;
        if (OperatingSystem.CURRENT != needed) {
            throw new Unavailable(Json.key(isolation.provider()) + " needs "
                    + (needed == OperatingSystem.LINUX ? "Linux." : "Windows."));
        }
        try {
            return new NetworkNamespace(supervisor, new NamespaceCommands(isolation, directory), job);
        } catch (UserError e) {
            throw new Unavailable(e.getMessage() + "\nIt needs unshare and nsenter (util-linux), ip (iproute2), "
                    + (isolation.external() ? "slirp4netns, " : "") + "and a system that allows user namespaces.");
        }
    }
}

package perfchecker.core.network;

import java.util.List;
import perfchecker.core.OperatingSystem;
import perfchecker.core.UserError;

/// The network namespace that a command is to run in.
///
/// @param distribution of WSL; empty for its default one
/// @param external whether the namespace reaches the machine's networks, and not only its own loopback
/// @param nameServers IPv4 addresses; empty to ask the machine's own resolver
public record Isolation(Provider provider, String distribution, boolean external, List<String> nameServers) {
    public static final String LOOPBACK = "lo";
    public static final String TAP = "tap0";
    public static final String COUNTER_PROVIDER = "linux-netns-procfs";

    private static final String OCTET = "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";

    /// Where the Linux kernel is.
    public enum Provider {
        LINUX_NETNS,
        WSL2_NETNS;

        public static Provider ofThisSystem() {
            return OperatingSystem.CURRENT == OperatingSystem.WINDOWS ? WSL2_NETNS : LINUX_NETNS;
        }
    }

    public Isolation {
        if (!distribution.isEmpty() && provider != Provider.WSL2_NETNS) {
            throw new UserError("--distribution needs the provider wsl2_netns.");
        }
        if (!nameServers.isEmpty() && !external) {
            throw new UserError("--dns needs --external, since no name server can be reached without it.");
        }
        for (String address : nameServers) {
            if (!address.matches(OCTET + "(\\." + OCTET + "){3}")) {
                throw new UserError("--dns must list IPv4 addresses, and \"" + address + "\" is none.");
            }
        }
    }

    public static Isolation loopbackOnly(Provider provider) {
        return new Isolation(provider, "", false, List.of());
    }

    /// The namespace's interfaces, of which the first is counted unless the user chooses.
    public List<String> interfaces() {
        return external ? List.of(TAP, LOOPBACK) : List.of(LOOPBACK);
    }
}

package perfchecker.julia.network;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import perfchecker.core.network.Isolation;

/// The command lines that make and use a namespace. `holder` is the Linux pid of the process that keeps it open.
record NamespaceCommands(Isolation isolation, Path directory) {
    /// Where slirp4netns passes queries on to the machine's own resolver.
    private static final String FORWARDER = "10.0.2.3";

    /// It prints a line that begins with its pid once it is inside, and ends when its input closes.
    List<String> hold() {
        List<String> mounts = isolation.external() ? List.of("--mount") : List.of();
        return onLinux(
                List.of("unshare", "--user", "--map-root-user", "--net"),
                mounts,
                List.of("--", "cat", "/proc/self/stat", "-"));
    }

    List<String> raiseLoopback(long holder) {
        return inside(holder, List.of("ip", "link", "set", Isolation.LOOPBACK, "up"));
    }

    /// The machine's own loopback stays out of reach.
    List<String> connect(long holder) {
        return onLinux(List.of(
                "slirp4netns",
                "--configure",
                "--disable-host-loopback",
                "--exit-fd=0",
                Long.toString(holder),
                Isolation.TAP));
    }

    String resolverText() {
        List<String> servers = isolation.nameServers().isEmpty() ? List.of(FORWARDER) : isolation.nameServers();
        return servers.stream().map(address -> "nameserver " + address + "\n").collect(Collectors.joining());
    }

    /// Writes its input to a file.
    List<String> write(String file) {
        return onLinux(List.of("tee", file));
    }

    /// Only the namespace sees the change.
    List<String> useResolver(long holder, String file) {
        return inside(holder, List.of("mount", "--bind", file, "/etc/resolv.conf"));
    }

    List<String> remove(String file) {
        return onLinux(List.of("rm", "-f", file));
    }

    /// Prints `dev` or `route`.
    List<String> table(long holder, String name) {
        return onLinux(List.of("cat", "/proc/" + holder + "/net/" + name));
    }

    /// Killing `wsl.exe` need not end what it started, so there the command gets a limit of its own.
    List<String> measured(long holder, List<String> command, Duration timeout) {
        List<String> limit = isolation.provider() == Isolation.Provider.WSL2_NETNS
                ? List.of("timeout", "--signal=KILL", Long.toString(timeout.toSeconds() + 1))
                : List.of();
        return inside(holder, Stream.concat(limit.stream(), command.stream()).toList());
    }

    /// Entering a mount namespace would change the directory; `--wd` takes the holder's.
    List<String> inside(long holder, List<String> command) {
        List<String> mounts = isolation.external() ? List.of("--mount", "--wd") : List.of();
        return onLinux(
                List.of("nsenter", "--target=" + holder, "--user", "--net", "--preserve-credentials"),
                mounts,
                List.of("--"),
                command);
    }

    @SafeVarargs
    private List<String> onLinux(List<String>... parts) {
        var words = new ArrayList<String>();
        if (isolation.provider() == Isolation.Provider.WSL2_NETNS) {
            words.add("wsl.exe");
            if (!isolation.distribution().isEmpty()) {
                words.addAll(List.of("--distribution", isolation.distribution()));
            }
            words.addAll(List.of("--cd", directory.toString(), "--exec"));
        }
        for (List<String> part : parts) {
            words.addAll(part);
        }
        return words;
    }
}

package perfchecker.julia.process;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.ArrayList;
import java.util.List;
import perfchecker.core.OperatingSystem;

/// What differs by system in starting, signalling and killing processes.
final class SystemProcesses {
    private static final String PERL_SETSID = "use POSIX; setsid; exec { $ARGV[0] } @ARGV or exit 127";

    private SystemProcesses() {}

    /// The command behind a launcher that opens a new session and then becomes it, keeping the process id.
    static List<String> inOwnSession(List<String> command) {
        var launch = new ArrayList<String>(
                switch (OperatingSystem.CURRENT) {
                    case LINUX -> List.of("setsid");
                    case MAC -> List.of("/usr/bin/perl", "-e", PERL_SETSID, "--");
                    case WINDOWS -> List.of();
                });
        launch.addAll(command);
        return launch;
    }

    static String executableName(String name) {
        return OperatingSystem.CURRENT == OperatingSystem.WINDOWS && !name.contains(".") ? name + ".exe" : name;
    }

    /// When a process started, in ticks since boot; 0 where that is unknown or not needed.
    static long startOf(long pid) {
        return OperatingSystem.CURRENT == OperatingSystem.LINUX ? LinuxProcessTable.startOf(pid) : 0;
    }

    static void interrupt(long pid) {
        if (OperatingSystem.CURRENT != OperatingSystem.WINDOWS) {
            signal("INT", pid);
        }
    }

    /// Returns false if a member is known to have survived.
    static boolean kill(Family family) {
        if (OperatingSystem.CURRENT == OperatingSystem.LINUX) {
            return LinuxProcessTable.kill(family);
        }
        killTree(family);
        if (OperatingSystem.CURRENT == OperatingSystem.MAC && family.hasStarted()) {
            signal("KILL", -family.leader());
        }
        return true;
    }

    private static void killTree(Family family) {
        if (family.hasStarted()) {
            ProcessHandle.of(family.leader()).ifPresent(leader -> {
                List<ProcessHandle> descendants = leader.descendants().toList();
                leader.destroyForcibly();
                descendants.forEach(ProcessHandle::destroyForcibly);
            });
        }
    }

    /// Uses the shell's built-in, since small systems have no `kill` program. A negative target is a group.
    private static void signal(String name, long target) {
        try {
            new ProcessBuilder("/bin/sh", "-c", "kill -s \"$1\" -- \"$2\"", "sh", name, Long.toString(target))
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.DISCARD)
                    .start()
                    .waitFor();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}

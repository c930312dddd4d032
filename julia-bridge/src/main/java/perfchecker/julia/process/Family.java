package perfchecker.julia.process;

import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;

/// A child and all that it starts.
///
/// @param marker the name of an environment variable that only this family inherits
/// @param leader the child's process id, which is also its session's; 0 until it has started
/// @param since no member started before this reading of the system's clock
record Family(String marker, long leader, long since) {
    static Family create() {
        HexFormat hex = HexFormat.of().withUpperCase();
        long app = ProcessHandle.current().pid();
        String token = hex.toHexDigits((int) app)
                + hex.toHexDigits(ThreadLocalRandom.current().nextLong());
        return new Family("PERFCHECKER_CHILD_" + token, 0, SystemProcesses.startOf(app));
    }

    Family ledBy(long pid) {
        return new Family(marker, pid, Math.max(since, SystemProcesses.startOf(pid)));
    }

    boolean hasStarted() {
        return leader != 0;
    }
}

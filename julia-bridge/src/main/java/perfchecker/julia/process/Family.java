package perfchecker.julia.process;

import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;

/// A child and all that it starts.
///
/// @param marker the name of an environment variable that only this family inherits
/// @param leader the child's process id, which is also its session's; 0 until it has started
record Family(String marker, long leader) {
    static Family create() {
        String token = HexFormat.of()
                .withUpperCase()
                .toHexDigits(ThreadLocalRandom.current().nextLong());
        long app = ProcessHandle.current().pid();
        return new Family("PERFCHECKER_CHILD_" + HexFormat.of().withUpperCase().toHexDigits((int) app) + token, 0);
    }

    Family ledBy(long pid) {
        return new Family(marker, pid);
    }

    boolean hasStarted() {
        return leader != 0;
    }
}

package perfchecker.core.usecase;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import perfchecker.core.Job;
import perfchecker.core.network.CommandTraffic;
import perfchecker.core.network.Isolation;

/// Counts the traffic of a command, in a network namespace of its own.
public interface Network {
    /// What to run, and where.
    ///
    /// @param includeOutput whether the result keeps what the command printed, which may hold secrets
    record Request(
            List<String> command,
            Path directory,
            Isolation isolation,
            String interfaceName,
            Duration timeout,
            boolean includeOutput) {}

    /// Fails, with the reason, where no namespace can be had. The command then does not run.
    CommandTraffic measure(Request request, Job job);
}

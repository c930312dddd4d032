package perfchecker.core.suite;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/// Tells from a suite's events how each run has ended. Events carry counts, so the one that grew is the answer.
public final class LiveStatuses {
    private final Map<String, RunStatus> ended = new ConcurrentHashMap<>();
    private final Map<RunStatus, Integer> tally = new EnumMap<>(RunStatus.class);
    private volatile String running = "";

    /// Takes every event, in order.
    public void follow(SuiteEvent event) {
        if (!event.isMeasurement()) {
            return;
        }
        for (RunStatus status : RunStatus.values()) {
            if (event.count(status) > tally.getOrDefault(status, 0)) {
                tally.put(status, event.count(status));
                ended.put(running, status);
            }
        }
        running = event.currentRunId();
    }

    /// Call it when the job has ended, in whatever way.
    public void stop() {
        running = "";
    }

    public boolean isRunning(String runId) {
        return running.equals(runId);
    }

    public Optional<RunStatus> of(String runId) {
        return Optional.ofNullable(ended.get(runId));
    }
}

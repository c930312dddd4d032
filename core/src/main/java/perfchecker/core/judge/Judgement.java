package perfchecker.core.judge;

import java.time.Duration;
import java.time.Instant;
import java.util.List;

/// The result of comparing two revisions.
///
/// @param notes sentences about the whole run, such as dependencies that differ
/// @param cancelled whether the user stopped the run; rows decided by then stand
public record Judgement(
        String packageName,
        JudgedRevision baseline,
        JudgedRevision candidate,
        double tolerance,
        Shard shard,
        String juliaVersion,
        Instant startedAt,
        Duration elapsed,
        boolean cancelled,
        List<String> notes,
        List<Row> rows) {}

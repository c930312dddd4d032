package perfchecker.core.judge;

import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import perfchecker.core.cases.Collector;

/// How to measure, for every use case that compares revisions.
///
/// @param tolerance the change that counts, as a fraction
/// @param budget when to stop starting pairs; null for a default that grows with the cost of a pair
/// @param timeout how long one case may take to load and warm up, or to give one batch
/// @param collector replaces the collector of every scenario
/// @param project a Julia project that provides the workloads' packages, instead of the usual places
public record MeasureOptions(
        double tolerance,
        @Nullable Duration budget,
        Duration timeout,
        int threads,
        @Nullable Collector collector,
        @Nullable Path project) {

    public static final MeasureOptions DEFAULTS = new MeasureOptions(0.05, null, Duration.ofMinutes(2), 1, null, null);
}

package perfchecker.core.judge;

import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import perfchecker.core.cases.Collector;
import perfchecker.core.measure.JuliaRuntime;

/// How to measure, for every use case that compares revisions.
///
/// @param tolerance the change that counts, as a fraction
/// @param budget when to stop starting pairs; null for a default that grows with the cost of a pair
/// @param timeout how long one case may take to load and warm up, or to give one batch
/// @param collector replaces the collector of every scenario
/// @param project a Julia project that provides the workloads' packages, instead of the usual places
/// @param baselineJulia runs the baseline; null for the Julia that runs the candidate. It is never saved as a setting
public record MeasureOptions(
        double tolerance,
        @Nullable Duration budget,
        Duration timeout,
        int threads,
        @Nullable Collector collector,
        @Nullable Path project,
        @Nullable JuliaRuntime baselineJulia) {

    public static final MeasureOptions DEFAULTS = new MeasureOptions(0.05, null, Duration.ofMinutes(2), 1, null, null);

    public MeasureOptions(
            double tolerance,
            @Nullable Duration budget,
            Duration timeout,
            int threads,
            @Nullable Collector collector,
            @Nullable Path project) {
        this(tolerance, budget, timeout, threads, collector, project, null);
    }

    public MeasureOptions withBaselineJulia(@Nullable JuliaRuntime julia) {
        return new MeasureOptions(tolerance, budget, timeout, threads, collector, project, julia);
    }
}

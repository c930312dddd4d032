package perfchecker.core.judge;

/// How much a metric changed. The ratio and its bounds are infinite when only the baseline is zero.
///
/// @param pairs the pairs of processes that the estimate rests on
/// @param baseline the typical value for one evaluation: nanoseconds, bytes or a count
/// @param exact whether every sample of a side gave one value, so that no statistics were needed
public record Estimate(
        double ratio, double low, double high, int pairs, double baseline, double candidate, boolean exact) {}

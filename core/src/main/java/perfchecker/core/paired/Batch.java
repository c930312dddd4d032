package perfchecker.core.paired;

import perfchecker.core.measure.Metric;
import perfchecker.core.measure.Samples;

/// Samples that a worker took in one go.
///
/// @param elapsedNanos the whole batch, with its untimed steps
/// @param garbageBytes all that the batch allocated, timed or not
/// @param collectionNanos what it cost to collect that garbage afterwards
public record Batch(Samples samples, long elapsedNanos, long garbageBytes, long collectionNanos) {
    public double mean(Metric metric) {
        return Robust.mean(samples.of(metric));
    }

    /// The time of one evaluation with its share of garbage collection.
    ///
    /// Short batches rarely meet a collection, so the share is charged by the byte unless the real one was higher.
    double nanosWithCollection(double nanosPerByte) {
        double collecting = Robust.mean(samples.gcNanos());
        return mean(Metric.TIME) - collecting + Math.max(collecting, nanosPerByte * mean(Metric.BYTES));
    }
}

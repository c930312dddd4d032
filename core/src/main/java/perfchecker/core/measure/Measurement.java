package perfchecker.core.measure;

import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Collector;

/// All that one revision gave for one case.
///
/// @param message the cause, when the status is not `COMPLETE`
/// @param collectorVersion the collector package's version, or Julia's for the built-in timer
/// @param evaluationsPerSample above 1 when each sample is the mean over a batch
public record Measurement(
        CaseId id,
        Status status,
        Correctness correctness,
        String message,
        Collector collector,
        String collectorVersion,
        int evaluationsPerSample,
        Samples samples) {

    public static Measurement failed(CaseId id, Collector collector, Failure failure) {
        return new Measurement(
                id, failure.status(), failure.correctness(), failure.message(), collector, "", 1, Samples.NONE);
    }
}

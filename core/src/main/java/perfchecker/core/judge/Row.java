package perfchecker.core.judge;

import java.util.List;
import org.jspecify.annotations.Nullable;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Collector;
import perfchecker.core.measure.Correctness;
import perfchecker.core.measure.Metric;

/// The verdict on one metric of one case. A case that could not be compared has a time row only.
///
/// @param estimate null when no pair was measured
/// @param failedSide where a `FAILED` case failed; the candidate, if it failed on both
/// @param notes the cause of a failure, or cautions about a result, as sentences
/// @param source the file that defines the workload, relative to the package; null if there is none
public record Row(
        CaseId id,
        Metric metric,
        Verdict verdict,
        Correctness correctness,
        Collector collector,
        @Nullable Estimate estimate,
        @Nullable Side failedSide,
        List<String> notes,
        @Nullable String source) {
    /// Whether it is one warm case on two revisions, as a profile needs.
    public boolean canBeProfiled() {
        return !id.id().startsWith("latency/") && !id.implementation().contains(" vs ");
    }
}

package perfchecker.core.bisect;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import perfchecker.core.cases.CaseId;
import perfchecker.core.judge.Estimate;
import perfchecker.core.measure.Metric;
import perfchecker.core.source.Commit;

/// A search through history, under way or finished.
///
/// @param commits the good commit, then the range up to the bad one, parents before children
/// @param suspects hashes of the commits that may still turn out to be culprits
/// @param notes sentences on what the culprits do not explain
public record Bisection(
        CaseId id,
        Metric metric,
        List<Commit> commits,
        List<Probe> probes,
        Set<String> suspects,
        List<Culprit> culprits,
        List<String> notes) {

    /// A commit that was tried.
    ///
    /// @param ratio its value over the good commit's; null when it was skipped or timed out
    /// @param note why there is no ratio
    public record Probe(Commit commit, @Nullable Double ratio, String note) {}

    /// A commit that is worse than `parent`, confirmed on new data.
    ///
    /// @param parent its parent, or the nearest ancestor that runs
    /// @param estimate null when the commit timed out
    /// @param skipped commits between the two that do not run, any of which may hold the cause
    public record Culprit(
            Commit commit, Commit parent, @Nullable Estimate estimate, List<Commit> skipped, String diff) {}
}

package perfchecker.core.bisect;

import perfchecker.core.source.Commit;

/// Measures one metric of one pinned workload on two commits.
public interface CommitComparer {
    /// Compares `after`, the candidate, with `before`, the baseline. Every call takes new data.
    ///
    /// @param confirm true for the full test; false for a quick look, whose ratio is good to a few percent and
    ///     whose verdict is ignored
    Comparison compare(Commit before, Commit after, boolean confirm);
}

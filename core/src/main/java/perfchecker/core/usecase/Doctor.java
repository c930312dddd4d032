package perfchecker.core.usecase;

import java.nio.file.Path;
import java.util.List;
import perfchecker.core.Job;
import perfchecker.core.cases.CaseId;
import perfchecker.core.judge.MeasureOptions;

/// Checks the set-up, and compares a package with itself to learn how noisy the machine is.
public interface Doctor {
    Report examine(Path root, MeasureOptions options, Job job);

    record Report(List<Check> checks, List<Sensitivity> sensitivities) {}

    /// One thing that measuring needs.
    ///
    /// @param detail what was found, or the cause and the remedy
    record Check(String name, boolean passed, String detail) {}

    /// How well one case can be measured here. Both figures are fractions.
    ///
    /// @param noise the typical difference within a pair of processes that run equal code
    /// @param smallestChange the smallest slowdown that a tolerance of zero would reliably find
    record Sensitivity(CaseId id, int pairs, double noise, double smallestChange) {}
}

package perfchecker.core.usecase;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import perfchecker.core.Job;
import perfchecker.core.cases.Expression;
import perfchecker.core.compare.Quantity;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.profile.CallProfile;
import perfchecker.core.profile.ProfileDifference;
import perfchecker.core.profile.ProfileKind;

/// Records and compares profiles.
public interface Profiles {
    /// What to profile.
    ///
    /// @param revision null for the work tree
    /// @param against a revision to profile as well, on the same workload; null for none
    /// @param expression profiled instead of a case of the package
    record Request(
            Path root,
            @Nullable String revision,
            @Nullable String against,
            String caseId,
            @Nullable Expression expression,
            ProfileKind kind,
            MeasureOptions options) {}

    /// A profile, and its difference from another if there is one.
    record Findings(
            Path file, CallProfile profile, @Nullable ProfileDifference difference) {
        /// Such as `parse · cpu · main: 1.20 µs → 1.76 µs`.
        public String headline() {
            Quantity quantity = profile.quantity();
            String before = difference == null
                    ? ""
                    : quantity.format(difference.baseline().stacks().total()) + " → ";
            return profile.title() + ": " + before
                    + quantity.format(profile.stacks().total());
        }
    }

    /// Profiles a case, and saves the result in the package's history.
    Findings record(Request request, Job job);

    /// Reads a profile and, if given, another to take as its baseline. Of several in a file, the first counts.
    Findings open(Path file, @Nullable Path baseline);

    /// Opens a file at a line in the user's editor.
    void openInEditor(Path file, int line);
}

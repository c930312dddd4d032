package perfchecker.core.judge;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import perfchecker.core.cases.Expression;

/// What to compare.
///
/// @param root the package's folder
/// @param baseline null for the nearest earlier revision that differs
/// @param candidate null for the work tree as it is
/// @param cases ids to measure; empty for all
/// @param expression measured instead of the package's cases
/// @param implementations empty, or two implementations to compare with each other in the candidate
/// @param latency whether to add rows for precompile, load and first-call time
/// @param reports null for a new folder in the package's history
/// @param items whether the package's test items are measured instead of its cases
/// @param workloadsOf the side whose workloads and tests both sides run
public record JudgeRequest(
        Path root,
        @Nullable String baseline,
        @Nullable String candidate,
        List<String> cases,
        @Nullable Expression expression,
        List<String> implementations,
        boolean latency,
        Shard shard,
        MeasureOptions options,
        @Nullable Path reports,
        boolean items,
        Side workloadsOf) {

    /// A request about the candidate's cases.
    public JudgeRequest(
            Path root,
            @Nullable String baseline,
            @Nullable String candidate,
            List<String> cases,
            @Nullable Expression expression,
            List<String> implementations,
            boolean latency,
            Shard shard,
            MeasureOptions options,
            @Nullable Path reports) {
        this(
                root,
                baseline,
                candidate,
                cases,
                expression,
                implementations,
                latency,
                shard,
                options,
                reports,
                false,
                Side.CANDIDATE);
    }

    public JudgeRequest withItems(boolean wanted) {
        return new JudgeRequest(
                root,
                baseline,
                candidate,
                cases,
                expression,
                implementations,
                latency,
                shard,
                options,
                reports,
                wanted,
                workloadsOf);
    }

    /// With the baseline's, a candidate that is not trusted cannot choose what it is measured on.
    public JudgeRequest withWorkloadsOf(Side side) {
        return new JudgeRequest(
                root,
                baseline,
                candidate,
                cases,
                expression,
                implementations,
                latency,
                shard,
                options,
                reports,
                items,
                side);
    }
}

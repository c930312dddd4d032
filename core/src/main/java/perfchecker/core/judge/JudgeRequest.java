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

    /// The work tree against a baseline, at the default settings.
    public JudgeRequest(Path root, @Nullable String baseline, List<String> cases, @Nullable Expression expression) {
        this(
                root,
                baseline,
                null,
                cases,
                expression,
                List.of(),
                false,
                Shard.WHOLE,
                MeasureOptions.DEFAULTS,
                null,
                false,
                Side.CANDIDATE);
    }
}

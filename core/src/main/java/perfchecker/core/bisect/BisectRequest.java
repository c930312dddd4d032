package perfchecker.core.bisect;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import perfchecker.core.cases.Expression;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.measure.Metric;

/// Where to search for the commits that made one metric of one case worse.
///
/// @param bad null for HEAD
/// @param caseId a case's id, or its label where it has several implementations
/// @param expression measured instead of the package's cases
public record BisectRequest(
        Path root,
        String good,
        @Nullable String bad,
        String caseId,
        @Nullable Expression expression,
        Metric metric,
        MeasureOptions options) {}

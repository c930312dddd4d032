package perfchecker.app.usecase.compare;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Expression;
import perfchecker.core.cases.Selection;
import perfchecker.core.items.TestItem;

/// Which cases to measure.
///
/// @param expression measured instead of the package's cases
/// @param items measured instead of the package's cases, unless there is none
/// @param implementations empty, or the two implementations that take the baseline's and the candidate's place
/// @param baselineIds what the baseline itself declares and the candidate may lack
record CaseQuery(
        Selection selection,
        @Nullable Expression expression,
        List<TestItem> items,
        List<String> implementations,
        boolean latency,
        Set<CaseId> baselineIds) {

    static CaseQuery of(Selection selection, @Nullable Expression expression) {
        return new CaseQuery(selection, expression, List.of(), List.of(), false, Set.of());
    }
}

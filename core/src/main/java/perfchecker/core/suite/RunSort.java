package perfchecker.core.suite;

import java.util.Comparator;
import java.util.List;

/// The orders that runs can be put in at once.
public enum RunSort {
    /// As planned.
    SUITE,
    PACKAGE,
    FEATURE,
    VERSION;

    List<PlannedRun> apply(List<PlannedRun> planned) {
        Comparator<PlannedRun> byPackage = Comparator.comparing(PlannedRun::packageName, String.CASE_INSENSITIVE_ORDER);
        Comparator<PlannedRun> byFeature = Comparator.comparing(PlannedRun::workload, String.CASE_INSENSITIVE_ORDER)
                .thenComparing(PlannedRun::feature);
        Comparator<PlannedRun> byVersion = Comparator.comparing(PlannedRun::label, LabelOrder.onScreen());
        return switch (this) {
            case SUITE -> planned;
            case PACKAGE ->
                planned.stream()
                        .sorted(byPackage.thenComparing(byFeature).thenComparing(byVersion))
                        .toList();
            case FEATURE ->
                planned.stream()
                        .sorted(byFeature.thenComparing(byPackage).thenComparing(byVersion))
                        .toList();
            case VERSION ->
                planned.stream()
                        .sorted(byVersion.thenComparing(byPackage).thenComparing(byFeature))
                        .toList();
        };
    }
}

package perfchecker.core.compare;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/// What to compare by, and how much worse each metric may get.
///
/// @param fractions by metric; 0.05 allows 5%
/// @param statistics by metric
public record Limits(
        Map<String, Double> fractions, Map<String, Statistic> statistics, Statistic defaultStatistic, int minSamples) {
    public static final Limits NONE = new Limits(Map.of(), Map.of(), Statistic.MEDIAN, 1);

    Statistic statisticFor(String metric) {
        return statistics.getOrDefault(metric, defaultStatistic);
    }

    /// A sentence for each limit that would gate nothing, as after a typing error.
    List<String> unmatched(Collection<Change> changes) {
        Set<String> metrics = changes.stream()
                .map(Change::metric)
                .filter(metric -> !metric.isEmpty())
                .collect(Collectors.toCollection(TreeSet::new));
        return fractions.keySet().stream()
                .filter(metric -> !metrics.contains(metric))
                .sorted()
                .map(metric -> "the limit on %s matches no record; the metrics are: %s"
                        .formatted(metric, metrics.isEmpty() ? "none" : String.join(", ", metrics)))
                .toList();
    }

    /// Whether a record counts for the verdict: its metric has a limit, or it has no metric because nothing was
    /// measured.
    public boolean gates(Change change) {
        return change.status() != Change.Status.DIAGNOSTIC
                && (fractions.containsKey(change.metric()) || change.metric().isEmpty());
    }

    String verdict(List<Change> changes) {
        List<Change.Status> gated =
                changes.stream().filter(this::gates).map(Change::status).toList();
        if (gated.contains(Change.Status.REGRESSION)) {
            return "regressed";
        }
        boolean allPass = !gated.isEmpty() && gated.stream().allMatch(Change.Status.PASS::equals);
        return allPass && unmatched(changes).isEmpty() ? "qualified" : "inconclusive";
    }
}

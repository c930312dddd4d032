package perfchecker.core.items;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import perfchecker.core.measure.Status;

/// The samples of one item, of which there is at least one.
///
/// @param sourcesDigest of the [ItemSources] that it ran on
public record ItemResult(String itemId, List<ItemSample> samples, String sourcesDigest) {
    /// The first sample that is not validated, else the last.
    public ItemSample deciding() {
        return samples.stream()
                .filter(sample -> sample.outcome() != ItemOutcome.VALIDATED)
                .findFirst()
                .orElse(samples.getLast());
    }

    public ItemOutcome outcome() {
        return deciding().outcome();
    }

    /// The sample with the median time; empty if none was timed to its end.
    public Optional<ItemSample.Cost> typicalCost() {
        List<ItemSample.Cost> costs = samples.stream()
                .filter(sample -> sample.status() == Status.COMPLETE && !sample.skipped())
                .map(ItemSample::cost)
                .sorted(Comparator.comparingDouble(ItemSample.Cost::seconds))
                .toList();
        return costs.isEmpty() ? Optional.empty() : Optional.of(costs.get((costs.size() - 1) / 2));
    }
}

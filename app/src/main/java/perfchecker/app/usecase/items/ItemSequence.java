package perfchecker.app.usecase.items;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import perfchecker.core.Job;
import perfchecker.core.Progress;
import perfchecker.core.UserError;
import perfchecker.core.items.ItemOutcome;
import perfchecker.core.items.ItemResult;
import perfchecker.core.items.ItemRun;
import perfchecker.core.items.ItemSample;
import perfchecker.core.items.ItemSources;
import perfchecker.core.items.LastResults;
import perfchecker.core.items.TestItem;
import perfchecker.core.measure.Status;
import perfchecker.julia.control.ItemSampler;

/// Takes the samples of items one after another, and saves each item's result as it ends.
final class ItemSequence {
    private final Path root;
    private final ItemSampler sampler;
    private final int samples;
    private final Job job;
    private ItemSources sources;

    ItemSequence(Path root, ItemSampler sampler, int samples, Job job) {
        this.root = root;
        this.sampler = sampler;
        this.samples = samples;
        this.job = job;
        this.sources = ItemSources.inFolder(root);
    }

    List<ItemRun.Entry> run(List<TestItem> items, Consumer<ItemRun.Entry> listener) {
        var entries = new ArrayList<ItemRun.Entry>();
        long start = System.nanoTime();
        while (entries.size() < items.size() && !job.cancellation().isRequested()) {
            int done = entries.size();
            TestItem item = items.get(done);
            Duration left =
                    done == 0 ? null : Duration.ofNanos((System.nanoTime() - start) / done * (items.size() - done));
            job.progress()
                    .accept(new Progress.Measuring(
                            "Running " + item.name(), (double) done / items.size(), left, List.of()));
            ItemRun.Entry entry = measure(item);
            entries.add(entry);
            remember(entry.result());
            listener.accept(entry);
        }
        return entries;
    }

    private ItemRun.Entry measure(TestItem item) {
        var taken = new ArrayList<ItemRun.Taken>();
        ItemSample last;
        do {
            taken.add(take(item));
            last = taken.getLast().sample();
        } while (taken.size() < samples && last.status() == Status.COMPLETE && !last.skipped());
        return new ItemRun.Entry(item, List.copyOf(taken));
    }

    private ItemRun.Taken take(TestItem item) {
        ItemSources before = sources;
        if (!item.blocks().allMatch(before::holds)) {
            String cause = "Its file, or that of a setup, was edited after the run began. Run it again.";
            return new ItemRun.Taken(ItemSample.unfinished(Status.INVALID, cause), Duration.ZERO, before);
        }
        long start = System.nanoTime();
        ItemSample sample = sampler.sample(item);
        Duration elapsed = Duration.ofNanos(System.nanoTime() - start);
        ItemSources after = ItemSources.inFolder(root);
        if (!after.files().equals(before.files())) {
            sources = after;
            if (sample.status() == Status.COMPLETE) {
                sample = sample.with(
                        Status.INVALID,
                        after.firstDifferenceFrom(before) + " changed while the item ran. Run it again.");
            }
        }
        return new ItemRun.Taken(sample, elapsed, before);
    }

    /// A folder that cannot be written to costs the history, and not the run.
    private void remember(ItemResult result) {
        try {
            if (result.outcome() != ItemOutcome.CANCELLED) {
                new LastResults(root).save(result);
            }
        } catch (UserError e) {
            job.log().accept(e.getMessage());
        }
    }
}

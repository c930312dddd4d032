package perfchecker.core.usecase;

import java.nio.file.Path;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import perfchecker.core.Job;
import perfchecker.core.cases.CaseListing;
import perfchecker.core.items.Discovery;
import perfchecker.core.items.ItemFilter;
import perfchecker.core.items.ItemRun;
import perfchecker.core.judge.MeasureOptions;

/// Lists and measures test items.
public interface TestItems {
    /// What to run.
    ///
    /// @param timeout for each sample
    /// @param project a Julia project that provides packages, before those of the package's tests
    record Request(
            Path root,
            ItemFilter filter,
            int samples,
            Duration timeout,
            int threads,
            @Nullable Path project) {
        /// Every item, once.
        public static Request of(Path root) {
            return new Request(root, ItemFilter.ALL, 1, MeasureOptions.DEFAULTS.timeout(), 1, null);
        }
    }

    /// Lists without running any of the package's code.
    Discovery list(Path root, Job job);

    /// The items as cases to compare, after the package's other cases. Finding those of a suite runs its file.
    CaseListing listAsCases(Path root, MeasureOptions options, Job job);

    /// Lists at once, and again after each edit, until the job is cancelled. Only edited files are parsed again.
    void follow(Path root, Job job, Consumer<Discovery> listener);

    /// Runs items on the files as they are. A cancel still returns what was measured by then.
    ///
    /// @param listener hears of each item as it ends
    ItemRun run(Request request, Job job, Consumer<ItemRun.Entry> listener);

    default ItemRun run(Request request, Job job) {
        return run(request, job, _ -> {});
    }
}

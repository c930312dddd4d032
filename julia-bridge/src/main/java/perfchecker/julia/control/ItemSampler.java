package perfchecker.julia.control;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.CancelledException;
import perfchecker.core.Job;
import perfchecker.core.items.ItemSample;
import perfchecker.core.items.Outline;
import perfchecker.core.items.TestItem;
import perfchecker.core.measure.Failure;
import perfchecker.core.measure.Status;
import perfchecker.julia.worker.Launch;
import perfchecker.julia.worker.Worker;
import perfchecker.julia.worker.WorkerFailure;
import perfchecker.julia.worker.Workers;

/// Runs whole test items, each time in a new process.
public final class ItemSampler {
    private final Workers workers;
    private final PreparedRevision revision;
    private final Launch launch;
    private final Duration timeout;
    private final Job job;
    private @Nullable Failure unloadablePackage;

    public ItemSampler(Workers workers, PreparedRevision revision, Duration timeout, Job job) {
        this.workers = workers;
        this.revision = revision;
        this.launch = revision.launch(Launch.CompiledCode.IMAGE);
        this.timeout = timeout;
        this.job = job;
    }

    /// Precompiles what the items import, which would otherwise count against the first one's timeout.
    public void precompile(List<TestItem> items) {
        String own = revision.environment().packageName();
        var pending = new ArrayDeque<String>();
        items.stream()
                .filter(item -> !item.block().declared().skipped())
                .flatMap(item -> Stream.concat(
                        item.block().declared().defaultImports() ? Stream.of(own, "Test") : Stream.empty(),
                        item.imports()))
                .distinct()
                .filter(revision.environment().packages()::contains)
                .forEach(pending::add);
        while (!pending.isEmpty()) {
            String name = "";
            try (Worker worker = workers.start(launch, timeout, job)) {
                while (!pending.isEmpty()) {
                    name = pending.remove();
                    job.announce("Precompiling " + name);
                    worker.importPackage(name);
                }
            } catch (WorkerFailure e) {
                job.log().accept(name + ": " + e.getMessage());
                if (name.equals(own)) {
                    unloadablePackage = revision.explain(e);
                }
            }
        }
    }

    public ItemSample sample(TestItem item) {
        Outline.Declaration declared = item.block().declared();
        if (declared.skipped()) {
            return ItemSample.SKIPPED;
        }
        if (unloadablePackage != null && declared.defaultImports()) {
            return ItemSample.unfinished(unloadablePackage.status(), unloadablePackage.message());
        }
        return item.obstacle()
                .map(cause -> ItemSample.unfinished(Status.ERROR, cause))
                .orElseGet(() -> run(item));
    }

    private ItemSample run(TestItem item) {
        try (Worker worker = workers.start(launch, timeout, job)) {
            ItemSample sample = worker.runItem(item, revision.environment().packageName());
            return sample.with(sample.status(), revision.explain(sample.message()));
        } catch (WorkerFailure e) {
            return ItemSample.unfinished(
                    e.failure().status(), revision.explain(e).message());
        } catch (CancelledException _) {
            return ItemSample.unfinished(Status.CANCELLED, "");
        }
    }
}

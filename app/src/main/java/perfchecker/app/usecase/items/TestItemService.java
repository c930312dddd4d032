package perfchecker.app.usecase.items;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import perfchecker.app.usecase.Toolbox;
import perfchecker.app.usecase.WatchedTree;
import perfchecker.app.usecase.compare.CaseLister;
import perfchecker.app.usecase.compare.Engine;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.bundle.Provenance;
import perfchecker.core.cases.CaseListing;
import perfchecker.core.items.Discovery;
import perfchecker.core.items.ItemFilter;
import perfchecker.core.items.ItemRun;
import perfchecker.core.items.ItemSources;
import perfchecker.core.items.Outline;
import perfchecker.core.items.TestItem;
import perfchecker.core.json.Toml;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.measure.JuliaRuntime;
import perfchecker.core.source.PackageFolder;
import perfchecker.core.usecase.TestItems;
import perfchecker.julia.control.ItemParser;
import perfchecker.julia.control.ItemSampler;
import perfchecker.julia.control.PreparedRevision;
import perfchecker.julia.environment.Environment;
import perfchecker.julia.environment.EnvironmentRequest;
import tools.jackson.databind.JsonNode;

/// Lists items with Julia's parser, and runs them with only Julia's `Test`.
public final class TestItemService implements TestItems {
    private static final Duration CANCEL_CHECK = Duration.ofMillis(200);

    /// An editor may take several steps to save one file.
    private static final Duration QUIET = Duration.ofMillis(30);

    private static final int MOST_QUIET_WAITS = 30;

    private final Engine engine;
    private final Map<Path, Map<String, Outline>> outlines = new ConcurrentHashMap<>();

    public TestItemService(Toolbox tools) {
        this.engine = tools.engine();
    }

    @Override
    public Discovery list(Path root, Job job) {
        Path folder = PackageFolder.realFolder(root);
        job.announce("Looking for test items");
        try (ItemParser parser = parser(folder, job)) {
            return Discovery.of(ItemSources.inFolder(folder), parser);
        }
    }

    @Override
    public CaseListing listAsCases(Path root, MeasureOptions options, Job job) {
        return new CaseLister(engine).list(root, options, job);
    }

    @Override
    public void follow(Path root, Job job, Consumer<Discovery> listener) {
        Path folder = PackageFolder.realFolder(root);
        try (ItemParser parser = parser(folder, job);
                var tree = WatchedTree.open(folder)) {
            ItemSources listed = null;
            do {
                ItemSources sources = ItemSources.inFolder(folder);
                if (!sources.equals(listed)) {
                    listener.accept(Discovery.of(sources, parser));
                    listed = sources;
                }
                parser.start();
            } while (awaitEdit(tree, job));
        } catch (IOException e) {
            throw new UserError("Cannot watch " + root + " for changes: " + e.getMessage(), e);
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    /// False once the job is cancelled.
    private static boolean awaitEdit(WatchedTree tree, Job job) throws IOException, InterruptedException {
        boolean edited = false;
        while (!edited && !job.cancellation().isRequested()) {
            edited = tree.awaitChange(CANCEL_CHECK);
        }
        for (int waits = 0; edited && waits < MOST_QUIET_WAITS; waits++) {
            edited = tree.awaitChange(QUIET);
        }
        return !job.cancellation().isRequested();
    }

    private ItemParser parser(Path folder, Job job) {
        Map<String, Outline> known = outlines.computeIfAbsent(folder, _ -> new ConcurrentHashMap<>());
        return new ItemParser(
                engine.workers(), engine.environments(), engine.julia().get(), known, job);
    }

    @Override
    public ItemRun run(Request request, Job job, Consumer<ItemRun.Entry> listener) {
        Path root = PackageFolder.realFolder(request.root());
        Discovery discovery = list(root, job);
        List<TestItem> items = request.filter()
                .apply((request.filter().names().isEmpty() ? discovery.requireWellFormed() : discovery).items());
        if (items.isEmpty()) {
            throw new UserError(ItemFilter.whyNone(discovery));
        }
        JuliaRuntime runtime = engine.julia().get();
        job.announce("Preparing the environment");
        try (var _ = engine.workers().turns().await(root, job);
                Environment environment = environment(runtime, root, request.project(), items, job)) {
            var revision = new PreparedRevision(runtime, root, root, environment, request.threads());
            var sampler = new ItemSampler(engine.workers(), revision, request.timeout(), job);
            JsonNode provenance = Provenance.ofEnvironment(environment.provenance());
            sampler.precompile(items);
            List<ItemRun.Entry> entries = new ItemSequence(root, sampler, request.samples(), job).run(items, listener);
            return new ItemRun(root, entries, items.size(), discovery.problems(), runtime.version(), provenance);
        }
    }

    /// A package gets the dependencies of its tests. Any other folder runs in a project as it is.
    private Environment environment(
            JuliaRuntime runtime, Path root, @Nullable Path project, List<TestItem> items, Job job) {
        boolean isPackage = PackageFolder.projectFile(root)
                .filter(file -> Toml.read(file).has("uuid"))
                .isPresent();
        if (!isPackage) {
            return engine.environments().existing(runtime, Objects.requireNonNullElse(project, root));
        }
        Set<String> imports = items.stream().flatMap(TestItem::imports).collect(Collectors.toSet());
        return engine.environments().prepare(new EnvironmentRequest(runtime, root, root, "", project, imports), job);
    }
}

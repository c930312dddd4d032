package perfchecker.app.window.tests;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.Observable;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import perfchecker.app.window.jobs.JobsViewModel;
import perfchecker.app.window.ui.Wording;
import perfchecker.app.window.workspace.Place;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.Cancellation;
import perfchecker.core.Job;
import perfchecker.core.items.Discovery;
import perfchecker.core.items.ItemFilter;
import perfchecker.core.items.ItemOutcome;
import perfchecker.core.items.ItemResult;
import perfchecker.core.items.LastResults;
import perfchecker.core.items.TestItem;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.usecase.TestItems;

/// The package's test items with their last results, and the runs that the user starts.
final class TestsViewModel {
    final Workspace workspace;

    /// Empty until the first listing arrives.
    final ObjectProperty<Optional<Discovery>> discovery = new SimpleObjectProperty<>(Optional.empty());

    /// Why there is no listing, or none that follows edits; empty if all is well.
    final StringProperty problem = new SimpleStringProperty("");

    final StringProperty search = new SimpleStringProperty("");
    final ObjectProperty<ItemFilter> tags = new SimpleObjectProperty<>(ItemFilter.ALL);
    final IntegerProperty samples = new SimpleIntegerProperty(1);

    /// The items that the search and the tags leave.
    final ObjectProperty<List<TestItem>> shown = new SimpleObjectProperty<>(List.of());

    /// Counts whatever can change the status of an item.
    final IntegerProperty statusChanges = new SimpleIntegerProperty();

    private final Map<String, ItemResult> results = new HashMap<>();

    /// The ids of the items that the job has yet to finish, in its order.
    private final SequencedSet<String> pending = new LinkedHashSet<>();

    private String sourcesDigest = "";
    private @Nullable Cancellation following;

    TestsViewModel(Workspace workspace) {
        this.workspace = workspace;
        Stream.<Observable>of(discovery, search, tags).forEach(source -> source.subscribe(this::filter));
        Stream.<Observable>of(workspace.place, workspace.jobs.running)
                .forEach(source -> source.subscribe(this::followWhileSeen));
        workspace.whenClosed(this::stopFollowing);
        followWhileSeen();
    }

    /// Parsing during a job would disturb its timings.
    void followWhileSeen() {
        if (workspace.place.get() != Place.TESTS || workspace.jobs.running.get()) {
            stopFollowing();
        } else if (following == null) {
            follow();
        }
    }

    private void stopFollowing() {
        if (following != null) {
            following.request();
            following = null;
        }
    }

    private void follow() {
        var own = new Cancellation();
        following = own;
        problem.set("");
        Path root = workspace.root();
        var looked = new HashSet<String>();
        Consumer<Discovery> listener = found -> {
            List<ItemResult> saved = found.items().stream()
                    .filter(item -> looked.add(item.id()))
                    .flatMap(item -> new LastResults(root).of(item).stream())
                    .toList();
            String digest = found.sources().digest();
            Platform.runLater(() -> {
                if (!own.isRequested()) {
                    show(found, digest, saved);
                }
            });
        };
        var job = new Job(own, _ -> {}, _ -> {}, _ -> false);
        workspace
                .services
                .background()
                .perform(() -> workspace.useCases().testItems().follow(root, job, listener), () -> {}, cause -> {
                    if (!own.isRequested()) {
                        following = null;
                        problem.set(cause);
                    }
                });
    }

    private void show(Discovery found, String digest, List<ItemResult> saved) {
        saved.forEach(result -> results.put(result.itemId(), result));
        sourcesDigest = digest;
        discovery.set(Optional.of(found));
        statusChanged();
    }

    private void filter() {
        String words = search.get().strip().toLowerCase(Locale.ROOT);
        shown.set(all().stream()
                .filter(tags.get()::admitsTagsOf)
                .filter(item -> item.caseId().label().toLowerCase(Locale.ROOT).contains(words))
                .toList());
    }

    List<TestItem> all() {
        return discovery.get().map(Discovery::items).orElse(List.of());
    }

    List<String> knownTags() {
        // A tag that filters stays on offer after its last item has gone, so that it can be unticked.
        return Stream.concat(
                        all().stream().map(TestItem::tags),
                        Stream.of(tags.get().tags(), tags.get().excludedTags()))
                .flatMap(List::stream)
                .distinct()
                .sorted()
                .toList();
    }

    Optional<ItemResult> resultOf(TestItem item) {
        return Optional.ofNullable(results.get(item.id()));
    }

    ItemStatus statusOf(TestItem item) {
        if (pending.contains(item.id())) {
            return pending.getFirst().equals(item.id()) ? ItemStatus.RUNNING : ItemStatus.WAITING;
        }
        if (!item.isMeasured()) {
            return ItemStatus.TEST_ONLY;
        }
        return resultOf(item)
                .map(result ->
                        ItemStatus.of(result.outcome(), result.sourcesDigest().equals(sourcesDigest)))
                .orElse(ItemStatus.NOT_RUN);
    }

    ItemStatus statusOf(List<TestItem> items) {
        return ItemStatus.combining(items.stream().map(this::statusOf).toList());
    }

    static List<TestItem> runnable(List<TestItem> items) {
        return items.stream().filter(TestItem::isMeasured).toList();
    }

    void run(List<TestItem> chosen) {
        List<TestItem> items = runnable(chosen);
        if (items.isEmpty()) {
            return;
        }
        workspace.beforeJob(() -> {
            MeasureOptions options = workspace.folderSettings().options();
            var request = new TestItems.Request(
                    workspace.root(),
                    ItemFilter.of(items),
                    samples.get(),
                    options.timeout(),
                    options.threads(),
                    options.project());
            items.forEach(item -> pending.add(item.id()));
            statusChanged();
            workspace.jobs.start(
                    "Running " + Wording.count(items.size(), "test item"),
                    job -> workspace.useCases().testItems().run(request, job, entry -> {
                        ItemResult result = entry.result();
                        Platform.runLater(() -> finish(result));
                    }),
                    new JobsViewModel.Listener<>(_ -> {}, _ -> end(""), this::end));
        });
    }

    private void finish(ItemResult result) {
        if (result.outcome() != ItemOutcome.CANCELLED) {
            results.put(result.itemId(), result);
        }
        pending.remove(result.itemId());
        statusChanged();
    }

    private void end(String cause) {
        pending.clear();
        workspace.problem.set(cause);
        statusChanged();
    }

    private void statusChanged() {
        statusChanges.set(statusChanges.get() + 1);
    }

    /// What a comparison calls these items; nothing if they are all.
    List<String> caseLabels(List<TestItem> chosen) {
        List<TestItem> items = runnable(chosen);
        return items.size() == runnable(all()).size()
                ? List.of()
                : items.stream().map(item -> item.caseId().label()).toList();
    }

    void openInEditor(TestItem item) {
        Path file = workspace.root().resolve(item.file());
        workspace
                .services
                .background()
                .perform(
                        () -> workspace.useCases().profiles().openInEditor(file, item.line()),
                        () -> {},
                        workspace.problem::set);
    }
}

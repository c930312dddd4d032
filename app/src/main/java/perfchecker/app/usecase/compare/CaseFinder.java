package perfchecker.app.usecase.compare;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.cases.Case;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Catalog;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Expression;
import perfchecker.core.cases.Matchup;
import perfchecker.core.cases.Scenario;
import perfchecker.core.cases.Selection;
import perfchecker.core.cases.Workload;
import perfchecker.core.items.TestItem;
import perfchecker.core.judge.Verdict;
import perfchecker.core.revision.PackagePaths;
import perfchecker.core.suite.Feature;
import perfchecker.julia.control.Availability;
import perfchecker.julia.control.Both;
import perfchecker.julia.control.PairController;
import perfchecker.julia.control.PreparedRevision;
import perfchecker.julia.environment.Environment;
import perfchecker.julia.worker.Worker;
import perfchecker.julia.worker.WorkerFailure;

/// Turns declarations into the cases that a query selects.
record CaseFinder(
        Declarations declarations,
        SuiteFeatures features,
        Both<PreparedRevision> revisions,
        PairController controller,
        PackagePaths paths,
        @Nullable Collector override) {

    private static final CaseId SUITE = CaseId.of(Workload.SuiteLeaf.FILE);

    private static final Set<CaseId> FILES = Set.of(SUITE, CaseId.of(Catalog.USUAL_PATH), SuiteFeatures.FILE);

    List<Entry> find(CaseQuery query) {
        if (!query.items().isEmpty()) {
            List<Entry> items = query.items().stream().map(this::itemEntry).toList();
            return Stream.concat(items.stream(), removed(query, items).stream()).toList();
        }
        List<Entry> warm = warmEntries(query);
        var entries = new ArrayList<>(warm);
        if (query.latency()) {
            entries.add(Entry.Measurable.of(new Case.Precompile()));
            entries.add(Entry.Measurable.of(new Case.Load()));
            Entry.matchups(warm).forEach(matchup -> entries.add(firstCall(matchup)));
        }
        if (query.expression() != null) {
            return entries;
        }
        // A file that does not load may well hold a case that was selected, or that seems to be gone.
        List<Entry> unreadFiles =
                entries.stream().filter(entry -> FILES.contains(entry.id())).toList();
        if (unreadFiles.isEmpty()) {
            entries.addAll(removed(query, entries));
        } else if (!query.selection().names().isEmpty() && !query.selection().isCoveredBy(choices(entries))) {
            return unreadFiles;
        }
        var selected = new HashSet<>(query.selection().apply(choices(entries)));
        if (query.latency() && warm.stream().map(Entry::id).anyMatch(selected::contains)) {
            selected.addAll(List.of(new Case.Precompile().id(), new Case.Load().id()));
            List.copyOf(selected).forEach(id -> selected.add(Case.FirstCall.idFor(id)));
        }
        return entries.stream().filter(entry -> selected.contains(entry.id())).toList();
    }

    private static List<Entry> removed(CaseQuery query, List<Entry> present) {
        Set<CaseId> ids = present.stream().map(Entry::id).collect(Collectors.toSet());
        return query.baselineIds().stream()
                .filter(id -> !ids.contains(id))
                .<Entry>map(
                        id -> Entry.Settled.of(id, Verdict.REMOVED, Collector.TIMER, "Only the baseline declares it."))
                .toList();
    }

    private static List<Selection.Choice> choices(List<Entry> entries) {
        return entries.stream().map(Entry::choice).toList();
    }

    private List<Entry> warmEntries(CaseQuery query) {
        Expression expression = query.expression();
        if (expression != null) {
            CaseId id = CaseId.of(expression.code().strip().replaceAll("\\s+", " "));
            return List.of(
                    entry(new Case.WarmOperation(id, new Workload.Typed(expression), collector(List.of())), List.of()));
        }
        if (!query.implementations().isEmpty()) {
            return rivals(
                    query.implementations().getFirst(), query.implementations().getLast());
        }
        var entries = new ArrayList<Entry>();
        declarations
                .scenarios()
                .forEach(scenario -> entries.add(
                        entry(operation(scenario, collector(scenario.collectors())), scenario.requirements())));
        entries.addAll(declarations.problems());
        entries.addAll(featureEntries(entries.stream().map(Entry::id).collect(Collectors.toSet())));
        if (declarations.hasSuite() && !query.selection().isCoveredBy(choices(entries))) {
            entries.addAll(leaves(entries.stream().map(Entry::id).collect(Collectors.toSet())));
        }
        return entries;
    }

    private Entry itemEntry(TestItem item) {
        Collector collector = Objects.requireNonNullElse(override, Collector.TIMER);
        return item.obstacle()
                .<Entry>map(cause -> Entry.Settled.of(item.caseId(), Verdict.FAILED, collector, cause))
                .orElseGet(() ->
                        entry(new Case.WarmOperation(item.caseId(), new Workload.Item(item), collector), List.of()));
    }

    private List<Entry> featureEntries(Set<CaseId> taken) {
        if (!features.problem().isEmpty()) {
            return List.of(Entry.Settled.of(SuiteFeatures.FILE, Verdict.FAILED, Collector.TIMER, features.problem()));
        }
        return features.timed(revisions.candidate().runtime()).stream()
                .flatMap(feature -> featureEntry(
                        feature,
                        taken.contains(CaseId.of(feature.id()))
                                ? new CaseId(feature.id(), "feature")
                                : CaseId.of(feature.id()))
                        .stream())
                .toList();
    }

    /// Each side runs the variant for its version. Empty if neither has one.
    private Optional<Entry> featureEntry(Feature feature, CaseId id) {
        Collector collector = collector(feature.namedCollector().stream().toList());
        Optional<Feature.Variant> before =
                feature.variantFor(revisions.baseline().version());
        Optional<Feature.Variant> after =
                feature.variantFor(revisions.candidate().version());
        if (after.isEmpty()) {
            return before.map(_ -> Entry.Settled.of(
                    id, Verdict.REMOVED, collector, "The feature has no variant for the candidate's version."));
        }
        if (before.isEmpty() || !before.get().comparisonKey().equals(after.get().comparisonKey())) {
            return Optional.of(Entry.Settled.of(
                    id, Verdict.NEW, collector, "The feature has no comparable variant for the baseline's version."));
        }
        int threads = after.get().options().threads();
        if (threads != 1 && threads != revisions.candidate().threads()) {
            return Optional.of(Entry.Settled.of(
                    id,
                    Verdict.UNAVAILABLE,
                    collector,
                    "It asks for %1$d threads. Judge it with --threads=%1$d.".formatted(threads)));
        }
        Function<Feature.Variant, Case> operation = variant -> new Case.WarmOperation(
                id,
                new Workload.FeatureFile(onEachSide(variant.entrypoint()), feature, variant.options(), false),
                collector);
        return Optional.of(
                entry(new Matchup(id, operation.apply(before.get()), operation.apply(after.get())), List.of()));
    }

    private List<Entry> rivals(String first, String second) {
        var entries = new ArrayList<Entry>();
        for (Scenario candidate : implementedBy(second)) {
            for (Scenario baseline : implementedBy(first)) {
                if (baseline.id().id().equals(candidate.id().id())) {
                    var id = new CaseId(candidate.id().id(), second + " vs " + first);
                    Collector collector = collector(candidate.collectors());
                    List<String> requirements = Stream.concat(
                                    baseline.requirements().stream(), candidate.requirements().stream())
                            .toList();
                    entries.add(entry(
                            new Matchup(id, operation(baseline, collector), operation(candidate, collector)),
                            requirements));
                }
            }
        }
        if (entries.isEmpty()) {
            List<String> declared = declarations.scenarios().stream()
                    .map(scenario -> scenario.id().label())
                    .toList();
            throw new UserError("No scenario has both the implementations \"%s\" and \"%s\". %s declares: %s."
                    .formatted(
                            first,
                            second,
                            Catalog.USUAL_PATH,
                            declared.isEmpty() ? "nothing" : String.join(", ", declared)));
        }
        return entries;
    }

    private List<Scenario> implementedBy(String implementation) {
        return declarations.scenarios().stream()
                .filter(scenario -> scenario.id().implementation().equals(implementation))
                .toList();
    }

    private List<Entry> leaves(Set<CaseId> taken) {
        for (Environment environment : environments()) {
            if (!Availability.has(environment, Collector.BENCHMARK)) {
                String cause = "The suite needs BenchmarkTools, which is not installed. "
                        + environment.whereToAdd("BenchmarkTools");
                return List.of(Entry.Settled.of(SUITE, Verdict.UNAVAILABLE, Collector.BENCHMARK, cause));
            }
        }
        try {
            return controller.listSuite().stream()
                    .map(leaf -> leafEntry(leaf, taken))
                    .toList();
        } catch (WorkerFailure e) {
            return List.of(Entry.Settled.of(
                    SUITE,
                    Verdict.FAILED,
                    Collector.BENCHMARK,
                    "On the candidate: " + e.failure().message()));
        }
    }

    private static Entry leafEntry(Worker.Leaf leaf, Set<CaseId> taken) {
        CaseId plain = CaseId.of(leaf.keyPath());
        CaseId id = taken.contains(plain) ? new CaseId(leaf.keyPath(), "suite") : plain;
        var operation = new Case.WarmOperation(id, new Workload.SuiteLeaf(leaf.keyPath()), Collector.BENCHMARK);
        return new Entry.Measurable(Matchup.of(operation), leaf.tags());
    }

    private static Entry firstCall(Matchup warm) {
        Both<Case> calls = Both.of(side -> new Case.FirstCall((Case.WarmOperation) warm.on(side)));
        return new Entry.Measurable(
                new Matchup(Case.FirstCall.idFor(warm.id()), calls.baseline(), calls.candidate()), List.of());
    }

    private Case.WarmOperation operation(Scenario scenario, Collector collector) {
        return new Case.WarmOperation(
                scenario.id(), Workload.Factory.of(scenario, onEachSide(scenario.source())), collector);
    }

    /// A source inside the repository, also one written as an absolute path, means each side's own copy.
    private Path onEachSide(Path source) {
        PreparedRevision candidate = revisions.candidate();
        if (source.startsWith(candidate.export())) {
            return candidate.packageFolder().relativize(source);
        }
        return source.startsWith(paths.top()) ? paths.root().relativize(source) : source;
    }

    /// The first of the declared timing collectors that is installed.
    private Collector collector(List<Collector> declared) {
        if (override != null) {
            return override;
        }
        List<Collector> timing =
                declared.stream().filter(Collector::takesTimings).toList();
        return timing.stream()
                .filter(collector ->
                        environments().stream().allMatch(environment -> Availability.has(environment, collector)))
                .findFirst()
                .or(() -> timing.stream().findFirst())
                .orElseGet(() -> Availability.defaultCollector(environments()));
    }

    private Entry entry(Case.WarmOperation operation, List<String> requirements) {
        return entry(Matchup.of(operation), requirements);
    }

    private Entry entry(Matchup matchup, List<String> requirements) {
        Collector collector = matchup.candidate().collector();
        return environments().stream()
                .flatMap(environment -> Availability.obstacle(environment, collector, requirements).stream())
                .findFirst()
                .<Entry>map(cause -> Entry.Settled.of(matchup.id(), Verdict.UNAVAILABLE, collector, cause))
                .orElseGet(() -> new Entry.Measurable(matchup, List.of()));
    }

    private List<Environment> environments() {
        return revisions.stream().map(PreparedRevision::environment).toList();
    }
}

package perfchecker.app.usecase.compare;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import perfchecker.core.Job;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Expression;
import perfchecker.core.cases.Selection;
import perfchecker.core.items.TestItem;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.revision.PackagePaths;
import perfchecker.core.revision.Revision;
import perfchecker.core.revision.Workloads;
import perfchecker.core.source.FileTree;
import perfchecker.julia.control.Both;

/// What a comparison measures: the package's own cases, a typed expression, or test items.
///
/// @param items empty unless test items are measured
/// @param notes what the reader must know about how they were found
/// @param features null until the workloads' `perf/suite.jl` has run
record Measurand(
        Workloads workloads,
        Selection selection,
        @Nullable Expression expression,
        List<TestItem> items,
        List<String> notes,
        @Nullable SuiteFeatures features) {
    static Measurand ofCases(Workloads workloads, Selection selection, @Nullable Expression expression) {
        return new Measurand(workloads, selection, expression, List.of(), List.of(), null);
    }

    /// Fails before any of the package's code runs if the selection matches nothing.
    static Measurand ofItems(Revision origin, ItemCases found, Selection selection, PackagePaths paths) {
        return new Measurand(
                Workloads.ofTests(origin, paths), selection, null, found.select(selection), found.notes(), null);
    }

    /// One case, which is a test item if its label names a file of one of the `origins`.
    static Measurand named(
            String name,
            @Nullable Expression expression,
            Workloads usual,
            List<Revision> origins,
            PackagePaths paths,
            Engine engine,
            Job job) {
        var selection = new Selection(List.of(name));
        return origins.stream()
                .filter(origin -> ItemCases.isLabel(name, origin, paths))
                .findFirst()
                .map(origin -> ofItems(origin, ItemCases.in(origin, paths, engine, job), selection, paths))
                .orElseGet(() -> ofCases(usual, selection, expression));
    }

    Measurand withFeaturesOf(Arena arena) {
        return new Measurand(workloads, selection, expression, items, notes, arena.features());
    }

    boolean isOwnCases() {
        return expression == null && items.isEmpty();
    }

    CaseQuery query(List<String> implementations, boolean latency, Set<CaseId> baselineIds) {
        return new CaseQuery(selection, expression, items, implementations, latency, baselineIds);
    }

    Arena open(Engine engine, PackagePaths paths, Both<FileTree> sides, MeasureOptions options, Job job) {
        Set<String> packages = items.stream().flatMap(TestItem::imports).collect(Collectors.toSet());
        Optional.ofNullable(options.collector())
                .filter(_ -> !items.isEmpty())
                .flatMap(Collector::juliaPackage)
                .ifPresent(packages::add);
        return new Arena(
                engine,
                paths,
                Both.of(side -> workloads.laidOver(sides.on(side))),
                new Arena.Needs(isOwnCases(), packages, features),
                options,
                job);
    }
}

package perfchecker.app.usecase.compare;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import perfchecker.core.Job;
import perfchecker.core.cases.Case;
import perfchecker.core.cases.CaseListing;
import perfchecker.core.cases.CaseListing.Kind;
import perfchecker.core.cases.CaseListing.Listed;
import perfchecker.core.cases.Matchup;
import perfchecker.core.cases.Selection;
import perfchecker.core.cases.Workload;
import perfchecker.core.items.ItemFilter;
import perfchecker.core.items.TestItem;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.judge.Row;
import perfchecker.core.revision.Checkout;
import perfchecker.core.revision.Revision;
import perfchecker.core.revision.Workloads;
import perfchecker.core.source.PackageFolder;
import perfchecker.core.source.Repository;
import perfchecker.git.GitRepository;
import perfchecker.julia.control.Both;

/// Finds the cases of a work tree the way a judgement does, and measures none.
public record CaseLister(Engine engine) {
    public CaseListing list(Path folder, MeasureOptions options, Job job) {
        Path root = PackageFolder.locate(folder);
        try (Repository repository = GitRepository.open(root)) {
            var checkout = new Checkout(repository, root);
            Revision workTree = checkout.workTree();
            var cases = new ArrayList<>(ownCases(checkout, workTree, options, job));
            ItemCases items = ItemCases.in(workTree, checkout.paths(), engine, job);
            ItemFilter.ALL.apply(items.discovery().items()).forEach(item -> cases.add(listed(item)));
            return new CaseListing(cases, items.notes());
        }
    }

    private List<Listed> ownCases(Checkout checkout, Revision workTree, MeasureOptions options, Job job) {
        Workloads workloads = Workloads.of(workTree, checkout.paths());
        if (!workloads.declareCases()) {
            return List.of();
        }
        Measurand measurand = Measurand.ofCases(workloads, Selection.ALL, null);
        try (Arena arena = measurand.open(engine, checkout.paths(), Both.of(_ -> workTree.files()), options, job)) {
            return arena.entries(CaseQuery.of(Selection.ALL, null)).stream()
                    .map(CaseLister::listed)
                    .toList();
        }
    }

    private static Listed listed(Entry entry) {
        return switch (entry) {
            case Entry.Settled(Row row) ->
                new Listed(row.id(), Kind.UNUSABLE, List.of(), "", String.join(" ", row.notes()));
            case Entry.Measurable(Matchup matchup, List<String> tags) ->
                switch (((Case.WarmOperation) matchup.candidate()).workload()) {
                    case Workload.Factory factory ->
                        new Listed(entry.id(), Kind.SCENARIO, tags, portable(factory.source()), "");
                    case Workload.FeatureFile file ->
                        new Listed(entry.id(), Kind.FEATURE, tags, portable(file.source()), "");
                    default -> new Listed(entry.id(), Kind.BENCHMARK, tags, Workload.SuiteLeaf.FILE, "");
                };
        };
    }

    private static Listed listed(TestItem item) {
        return new Listed(
                item.caseId(),
                Kind.ITEM,
                item.tags(),
                item.block().place(),
                item.obstacle().orElse(""));
    }

    private static String portable(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }
}

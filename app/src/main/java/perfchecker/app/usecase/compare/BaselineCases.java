package perfchecker.app.usecase.compare;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.cases.Case;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Workload;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.revision.Checkout;
import perfchecker.core.revision.PackagePaths;
import perfchecker.core.revision.Revision;
import perfchecker.core.revision.Workloads;
import perfchecker.julia.control.Both;
import perfchecker.julia.worker.Worker;
import perfchecker.julia.worker.WorkerFailure;

/// What the baseline itself declares, which tells `new` and `removed` cases from those that fail.
final class BaselineCases {
    private final Workloads own;
    /// Its scenarios, or its test items where those are measured.
    private final Set<CaseId> declared;

    /// Null when the baseline's suite is the candidate's, so that it has the same leaves.
    private final @Nullable Set<CaseId> leaves;

    private BaselineCases(Workloads own, @Nullable Set<CaseId> leaves) {
        this(own, own.scenarioIds(), leaves);
    }

    private BaselineCases(Workloads own, Set<CaseId> declared, @Nullable Set<CaseId> leaves) {
        this.own = own;
        this.declared = declared;
        this.leaves = leaves;
    }

    static BaselineCases ofItems(Revision baseline, PackagePaths paths, ItemCases items) {
        return new BaselineCases(Workloads.ofTests(baseline, paths), items.ids(), Set.of());
    }

    static BaselineCases find(
            Engine engine, Checkout checkout, Revision baseline, Workloads measured, MeasureOptions options, Job job) {
        Workloads own = Workloads.of(baseline, checkout.paths());
        if (!own.hasSuite()) {
            return new BaselineCases(own, Set.of());
        }
        if (measured.changedSince(baseline.files()).stream()
                .noneMatch(file -> file.startsWith("benchmark/") && file.endsWith(".jl"))) {
            return new BaselineCases(own, null);
        }
        try (var arena = new Arena(
                engine, checkout.paths(), Both.of(_ -> baseline.files()), new Arena.Needs(true), options, job)) {
            List<Worker.Leaf> leaves = arena.controller().listSuite();
            return new BaselineCases(
                    own, leaves.stream().map(leaf -> CaseId.of(leaf.keyPath())).collect(Collectors.toSet()));
        } catch (WorkerFailure | UserError e) {
            job.log()
                    .accept("The baseline's own suite does not load, so no benchmark counts as removed: "
                            + e.getMessage());
            return new BaselineCases(own, Set.of());
        }
    }

    Set<CaseId> ids() {
        var ids = new LinkedHashSet<>(declared);
        if (leaves != null) {
            leaves.stream().sorted(Comparator.comparing(CaseId::id)).forEach(ids::add);
        }
        return ids;
    }

    /// Whether a case is one that the baseline does not know.
    boolean lacks(Case measured) {
        return switch (measured) {
            case Case.WarmOperation(CaseId id, Workload workload, var _) ->
                switch (workload) {
                    case Workload.Factory _, Workload.Item _ -> !declared.contains(id);
                    case Workload.SuiteLeaf(String keyPath) -> leaves != null && !leaves.contains(CaseId.of(keyPath));
                    case Workload.FeatureFile _ ->
                        measured.sourceFile().filter(own::has).isEmpty();
                    case Workload.Typed _ -> false;
                };
            case Case.FirstCall(Case.WarmOperation operation) -> lacks(operation);
            case Case.Precompile _, Case.Load _ -> false;
        };
    }
}

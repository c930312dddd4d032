package perfchecker.app.window.overview;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import perfchecker.app.window.workspace.Subject;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Scenario;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.source.Commit;
import perfchecker.core.usecase.InspectPackage.Summary;

/// What the Overview says about a package.
public final class OverviewViewModel {
    final Workspace workspace;

    /// The commits since the last comparison, and the files that are not committed.
    ///
    /// @param sinceLast false when the last comparison's commit is not among the branch's newest
    record Changes(boolean sinceLast, List<Commit> commits, List<String> files) {}

    public OverviewViewModel(Workspace workspace) {
        this.workspace = workspace;
    }

    Optional<SavedJudgement> last() {
        return workspace.comparisons.history.stream().findFirst();
    }

    Changes changes() {
        Summary summary = workspace.summary.get();
        List<String> hashes = summary.commits().stream().map(Commit::hash).toList();
        int measured = last().map(
                        saved -> hashes.indexOf(saved.judgement().candidate().commit()))
                .orElse(-1);
        List<Commit> commits =
                measured < 0 ? summary.commits() : summary.commits().subList(0, measured);
        return new Changes(measured >= 0, commits, summary.changedFiles());
    }

    /// The implementations of the scenarios that have more than one.
    List<String> implementations() {
        Map<String, List<CaseId>> byId = workspace.summary.get().scenarios().stream()
                .map(Scenario::id)
                .collect(Collectors.groupingBy(CaseId::id, LinkedHashMap::new, Collectors.toList()));
        return byId.values().stream()
                .filter(variants -> variants.size() > 1)
                .flatMap(List::stream)
                .map(CaseId::implementation)
                .distinct()
                .toList();
    }

    void compareImplementations(String baseline, String candidate) {
        workspace.comparisons.compare(new Subject(null, null, List.of(baseline, candidate)));
    }
}

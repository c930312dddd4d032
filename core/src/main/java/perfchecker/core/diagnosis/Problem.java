package perfchecker.core.diagnosis;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import perfchecker.core.cases.CaseId;
import perfchecker.core.report.Units;

/// A finding, with the analyses that made it. Scenarios that run through one line share its problem.
public record Problem(Finding finding, String tool, List<CaseId> subjects) {
    private static final Comparator<Finding> MOST_URGENT_FIRST = Comparator.comparing(Finding::isNew)
            .thenComparingDouble(finding -> finding.share().orElse(-1))
            .reversed();

    /// Those new since the baseline first, then by their share of the profile.
    static List<Problem> ranked(List<Analysis> analyses) {
        var problems = new LinkedHashMap<List<Object>, Problem>();
        for (Analysis analysis : analyses) {
            for (Finding finding : analysis.findings()) {
                problems.merge(
                        List.of(analysis.tool(), finding.ruleId(), finding.location(), finding.message()),
                        new Problem(finding, analysis.tool(), List.of(analysis.subject())),
                        Problem::plus);
            }
        }
        return problems.values().stream()
                .sorted(Comparator.comparing(Problem::finding, MOST_URGENT_FIRST))
                .toList();
    }

    private Problem plus(Problem other) {
        return new Problem(
                MOST_URGENT_FIRST.compare(finding, other.finding) <= 0 ? finding : other.finding,
                tool,
                Stream.concat(subjects.stream(), other.subjects.stream())
                        .distinct()
                        .toList());
    }

    public String subjectLabels() {
        return subjects.stream().map(CaseId::label).collect(Collectors.joining(", "));
    }

    /// On one line, such as `New: src/a.jl:3: f boxes the variable x. (42.0% of the time; parse)`.
    public String describe() {
        return (finding.isNew() ? "New: " : "")
                + (finding.location().isKnown() ? finding.location().brief() + ": " : "") + finding.message() + " ("
                + (share().isEmpty() ? "" : share() + " of the time; ") + subjectLabels() + ")";
    }

    /// Such as `42.0%`; empty where no profile tells.
    public String share() {
        return finding.share().stream().mapToObj(Units::share).findFirst().orElse("");
    }
}

package perfchecker.core.usecase;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import perfchecker.core.cases.CaseId;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.judge.Side;
import perfchecker.core.measure.Samples;

/// Reads saved judgements. It starts no process.
public interface History {
    /// The judgements saved for a package, newest first.
    default List<SavedJudgement> list(Path root) {
        return list(root, List.of());
    }

    /// The same, without reading again those that are `known`.
    List<SavedJudgement> list(Path root, List<SavedJudgement> known);

    /// The last judgement that was saved under a name of ours. It is found quickly in a long history.
    Optional<SavedJudgement> latest(Path root);

    SavedJudgement open(Path folder);

    /// What one side measured, read from its verified bundle. Times are in nanoseconds.
    Map<CaseId, Samples> samples(SavedJudgement saved, Side side);

    /// Where one side was measured, as labelled facts in display order.
    List<Fact> provenance(SavedJudgement saved, Side side);

    /// The text of a row's workload as it was measured.
    Optional<String> workloadSource(SavedJudgement saved, Row row);

    record Fact(String label, String value) {}
}

package perfchecker.core.campaign;

import java.util.Comparator;
import java.util.List;
import perfchecker.core.judge.SavedJudgement;

/// What pairs of processes found between two Julias.
///
/// @param gains of the cases that got slower or allocate more
public record Paired(SavedJudgement saved, List<Gain> gains) {
    private static final int MOST_LINES = 50;

    /// Times before bytes, and the largest first within each: the two are never added.
    List<Gain> ranked() {
        return gains.stream()
                .sorted(Comparator.comparing((Gain gain) -> gain.unit().equals("By"))
                        .thenComparingDouble(gain -> -gain.amount()))
                .limit(MOST_LINES)
                .toList();
    }
}

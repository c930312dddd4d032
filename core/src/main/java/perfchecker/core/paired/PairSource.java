package perfchecker.core.paired;

import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Matchup;

/// Measures cases in a fresh pair of processes.
public interface PairSource {
    /// A case is missing from the result when another's crash, or the clock, ended the pair before its turn.
    Map<CaseId, PairOutcome> measure(List<Matchup> matchups, Stage stage, BooleanSupplier outOfTime);
}

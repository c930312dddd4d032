package perfchecker.core.paired;

import java.util.List;
import org.jspecify.annotations.Nullable;
import perfchecker.core.judge.Side;
import perfchecker.core.measure.Correctness;
import perfchecker.core.measure.Failure;

/// What a pair of processes gave for one case.
public sealed interface PairOutcome {
    /// Both sides ran.
    ///
    /// @param evaluations the evaluations in each sample
    /// @param notes cautions about the result, as sentences
    record Measured(
            Rounds rounds, Correctness correctness, int evaluations, String collectorVersion, List<String> notes)
            implements PairOutcome {}

    /// A side failed; the candidate is named if both did.
    ///
    /// @param otherSide what the other side's oracle said; null if that side failed as well
    record Failed(Side side, Failure failure, @Nullable Correctness otherSide) implements PairOutcome {}
}

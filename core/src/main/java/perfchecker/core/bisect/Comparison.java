package perfchecker.core.bisect;

import perfchecker.core.judge.Estimate;
import perfchecker.core.judge.Side;
import perfchecker.core.judge.Verdict;

/// What came of comparing two commits.
public sealed interface Comparison {
    /// Both ran. The verdict is `SLOWER`, `FASTER`, `SAME` or `UNDECIDED`.
    record Measured(Verdict verdict, Estimate estimate) implements Comparison {}

    /// The workload did not load, threw, or failed its oracle on one side.
    record DoesNotRun(Side side, String cause) implements Comparison {}

    /// One side ran out of time; the baseline, if both did.
    record TimedOut(Side side) implements Comparison {}

    /// Whether the later commit is slower, which it also is when it alone times out.
    default boolean isWorse() {
        return switch (this) {
            case Measured(Verdict verdict, var _) -> verdict == Verdict.SLOWER;
            case TimedOut(Side side) -> side == Side.CANDIDATE;
            case DoesNotRun _ -> false;
        };
    }
}

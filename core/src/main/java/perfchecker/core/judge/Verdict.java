package perfchecker.core.judge;

/// What a row concludes. Running out of time gives `UNDECIDED`, never `SAME`.
public enum Verdict {
    SLOWER,
    FASTER,
    SAME,
    UNDECIDED,
    /// Only the candidate declares the case, and the baseline cannot run it.
    NEW,
    /// Only the baseline declares the case.
    REMOVED,
    FAILED,
    UNAVAILABLE
}

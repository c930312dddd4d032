package perfchecker.core.judge;

/// One of the two revisions being compared.
public enum Side {
    BASELINE,
    CANDIDATE;

    public Side other() {
        return pick(CANDIDATE, BASELINE);
    }

    public <T> T pick(T baseline, T candidate) {
        return this == BASELINE ? baseline : candidate;
    }
}

package perfchecker.core.cases;

import perfchecker.core.judge.Side;

/// What each side of a comparison runs, under the id that its rows get.
public record Matchup(CaseId id, Case baseline, Case candidate) {
    /// One case on both sides.
    public static Matchup of(Case both) {
        return new Matchup(both.id(), both, both);
    }

    public Case on(Side side) {
        return side.pick(baseline, candidate);
    }
}

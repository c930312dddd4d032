package perfchecker.benchmark;

import java.util.Locale;

/// A line of the summary: what was measured, against its target.
record Finding(String measure, String target, String measured, Standing standing) {
    /// The fewest observations on which a rate given "in 100" counts as met.
    static final int FULL_COUNT = 100;

    enum Standing {
        MET,
        MISSED,
        TOO_FEW_RUNS,
        FOR_COMPARISON;

        String text() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /// Judges a count of bad outcomes. A target is missed early once no further runs up to `needed` could save it.
    static Standing atMost(int percent, long bad, long count, int needed) {
        if (100 * bad > percent * Math.max(count, needed)) {
            return Standing.MISSED;
        }
        return count < needed ? Standing.TOO_FEW_RUNS : Standing.MET;
    }

    static Finding remark(String measure, String measured) {
        return new Finding(measure, "", measured, Standing.FOR_COMPARISON);
    }

    String markdown() {
        return "| " + String.join(" | ", measure, target, measured, standing.text()) + " |";
    }
}

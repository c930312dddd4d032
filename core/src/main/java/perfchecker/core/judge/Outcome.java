package perfchecker.core.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import perfchecker.core.measure.Metric;

/// What a judgement comes to as a whole: the exit code of the command, and the colour of the window's banner.
public enum Outcome {
    /// Something was compared, and nothing got worse.
    PASSED(0),
    /// A row is slower, or a case fails on the candidate.
    REGRESSED(1),
    /// Nothing was compared, a case is unavailable, or an undecided row may well be slower.
    INCONCLUSIVE(3),
    CANCELLED(130);

    private final int exitCode;

    Outcome(int exitCode) {
        this.exitCode = exitCode;
    }

    public int exitCode() {
        return exitCode;
    }

    public static Outcome of(Judgement judgement) {
        List<Row> rows = judgement.rows();
        if (judgement.cancelled()) {
            return CANCELLED;
        }
        if (rows.stream().anyMatch(row -> row.verdict() == Verdict.SLOWER || failsOnCandidate(row))) {
            return REGRESSED;
        }
        boolean open = rows.stream()
                .anyMatch(row -> row.verdict() == Verdict.UNAVAILABLE || isSuspect(row, judgement.tolerance()));
        return open || rows.stream().noneMatch(Outcome::wasCompared) ? INCONCLUSIVE : PASSED;
    }

    public static boolean failsOnCandidate(Row row) {
        return row.verdict() == Verdict.FAILED && row.failedSide() != Side.BASELINE;
    }

    /// Whether a row is undecided and either was never measured or is estimated slower than the tolerance allows.
    public static boolean isSuspect(Row row, double tolerance) {
        Estimate estimate = row.estimate();
        return row.verdict() == Verdict.UNDECIDED && (estimate == null || estimate.ratio() > 1 + tolerance);
    }

    /// One sentence without a full stop, such as `1 of 10 cases got slower`.
    public static String headline(Judgement judgement) {
        return switch (of(judgement)) {
            case CANCELLED -> "Cancelled with " + share(judgement, decidedCases(judgement)) + " decided";
            case REGRESSED -> regressions(judgement);
            case INCONCLUSIVE -> doubts(judgement);
            case PASSED -> allClear(judgement);
        };
    }

    private static String regressions(Judgement judgement) {
        long slower = cases(judgement, row -> row.verdict() == Verdict.SLOWER && row.metric() == Metric.TIME);
        long heavier = cases(judgement, row -> row.verdict() == Verdict.SLOWER) - slower;
        return sentence(
                judgement,
                new Finding(slower, "got slower"),
                new Finding(heavier, "allocated more"),
                new Finding(cases(judgement, Outcome::failsOnCandidate), "failed"));
    }

    private static String doubts(Judgement judgement) {
        if (judgement.rows().isEmpty()) {
            return "There was no case to compare";
        }
        long suspects = cases(judgement, row -> isSuspect(row, judgement.tolerance()));
        long unavailable = cases(judgement, row -> row.verdict() == Verdict.UNAVAILABLE);
        if (suspects + unavailable == 0) {
            return "No case could be compared";
        }
        return sentence(
                judgement, new Finding(suspects, "may have got slower"), new Finding(unavailable, "could not run"));
    }

    private static String allClear(Judgement judgement) {
        long faster = cases(judgement, row -> row.verdict() == Verdict.FASTER && row.metric() == Metric.TIME);
        long lighter = cases(judgement, row -> row.verdict() == Verdict.FASTER) - faster;
        long undecided = cases(judgement, row -> row.verdict() == Verdict.UNDECIDED);
        long uncompared = cases(judgement, _ -> true) - cases(judgement, Outcome::wasCompared);
        String opening = undecided > 0 ? "No slowdown was found" : "Nothing got slower";
        String details = sentence(
                judgement,
                new Finding(faster, "got faster"),
                new Finding(lighter, "allocated less"),
                new Finding(undecided, "stayed undecided"),
                new Finding(uncompared, "could not be compared"));
        return details.isEmpty() ? opening : opening + "; " + details;
    }

    private record Finding(long cases, String phrase) {}

    /// Joins the findings that have cases. Only the first names the total.
    private static String sentence(Judgement judgement, Finding... findings) {
        var parts = new ArrayList<String>();
        for (Finding finding : findings) {
            if (finding.cases() > 0) {
                String count = parts.isEmpty() ? share(judgement, finding.cases()) : Long.toString(finding.cases());
                parts.add(count + " " + finding.phrase());
            }
        }
        if (parts.size() < 2) {
            return String.join("", parts);
        }
        return String.join(", ", parts.subList(0, parts.size() - 1)) + " and " + parts.getLast();
    }

    private static String share(Judgement judgement, long count) {
        long total = cases(judgement, _ -> true);
        return count + " of " + total + (total == 1 ? " case" : " cases");
    }

    private static long decidedCases(Judgement judgement) {
        return cases(judgement, _ -> true) - cases(judgement, row -> row.verdict() == Verdict.UNDECIDED);
    }

    private static long cases(Judgement judgement, Predicate<Row> withRow) {
        return judgement.rows().stream().filter(withRow).map(Row::id).distinct().count();
    }

    private static boolean wasCompared(Row row) {
        return switch (row.verdict()) {
            case SLOWER, FASTER, SAME -> true;
            case UNDECIDED -> row.estimate() != null;
            case NEW, REMOVED, FAILED, UNAVAILABLE -> false;
        };
    }
}

package perfchecker.core.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import perfchecker.core.cases.CaseId;
import perfchecker.core.judge.Estimate;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.Outcome;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.Verdict;
import perfchecker.core.measure.Metric;

/// The rows of one case as one line of a report, in words that every report shares. An absent value is empty.
///
/// @param rows the time row first
public record CaseLine(List<Row> rows, double tolerance) {
    /// What a line says in one or two words, worst first.
    public enum Standing {
        FAILED("failed"),
        SLOWER("slower"),
        ALLOCATES_MORE("allocates more"),
        SUSPECT("undecided"),
        UNAVAILABLE("unavailable"),
        BASELINE_FAILED("baseline failed"),
        UNDECIDED("undecided"),
        FASTER("faster"),
        ALLOCATES_LESS("allocates less"),
        NEW("new"),
        REMOVED("removed"),
        SAME("same");

        private final String words;

        Standing(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }

        public boolean isRegression() {
            return this == FAILED || this == SLOWER || this == ALLOCATES_MORE;
        }
    }

    /// The worst first. Lines of equal standing keep their order, but the larger slowdown leads.
    public static List<CaseLine> of(Judgement judgement) {
        return judgement.rows().stream()
                .collect(Collectors.groupingBy(Row::id, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(rows ->
                        rows.stream().sorted(Comparator.comparing(Row::metric)).toList())
                .map(rows -> new CaseLine(rows, judgement.tolerance()))
                .sorted(Comparator.comparing(CaseLine::standing).thenComparingDouble(line -> -line.slowdown()))
                .toList();
    }

    public CaseId id() {
        return rows.getFirst().id();
    }

    public Standing standing() {
        return standingOf(decidingRow());
    }

    /// The row that gives the line its standing.
    public Row decidingRow() {
        return rows.stream().min(Comparator.comparing(this::standingOf)).orElseThrow();
    }

    public String baseline() {
        return ofTime(estimate -> Units.of(rows.getFirst().metric(), estimate.baseline()));
    }

    public String candidate() {
        return ofTime(estimate -> Units.of(rows.getFirst().metric(), estimate.candidate()));
    }

    public String change() {
        return ofTime(estimate -> Units.change(estimate.ratio()));
    }

    public String interval() {
        return ofTime(Phrases::interval);
    }

    public String correctness() {
        return switch (rows.getFirst().correctness()) {
            case PASSED -> "passed";
            case FAILED -> "failed";
            case NOT_CHECKED -> "not checked";
        };
    }

    /// The change in bytes, or in allocations where their verdict is worse; empty where neither changed.
    public String memory() {
        return changedMemory()
                .min(Comparator.comparing(change -> standingOf(change.row())))
                .map(change -> Units.change(change.estimate().ratio())
                        + (change.row().metric() == Metric.ALLOCATIONS ? " allocs" : "")
                        + (change.row().verdict() == Verdict.UNDECIDED ? "?" : ""))
                .orElse("");
    }

    /// What the verdict leaves unsaid, then the causes and cautions of every row.
    public List<String> notes() {
        var notes = new ArrayList<String>();
        if (standing() == Standing.ALLOCATES_MORE && rows.getFirst().verdict() == Verdict.UNDECIDED) {
            notes.add("The change in time is undecided.");
        }
        String memory = changedMemory().map(MemoryChange::sentence).collect(Collectors.joining(" "));
        if (!memory.isEmpty()) {
            notes.add(memory);
        }
        rows.stream().flatMap(row -> row.notes().stream()).distinct().forEach(notes::add);
        return notes;
    }

    private record MemoryChange(Row row, Estimate estimate) {
        String sentence() {
            return row.metric().title() + ": " + Units.of(row.metric(), estimate.baseline()) + " → "
                    + Units.of(row.metric(), estimate.candidate())
                    + (row.verdict() == Verdict.UNDECIDED ? " (undecided)." : ".");
        }
    }

    private Stream<MemoryChange> changedMemory() {
        return rows.stream()
                .filter(row -> row.metric() != Metric.TIME && row.verdict() != Verdict.SAME)
                .flatMap(row -> Stream.ofNullable(row.estimate()).map(estimate -> new MemoryChange(row, estimate)));
    }

    private Standing standingOf(Row row) {
        boolean time = row.metric() == Metric.TIME;
        return switch (row.verdict()) {
            case FAILED -> Outcome.failsOnCandidate(row) ? Standing.FAILED : Standing.BASELINE_FAILED;
            case SLOWER -> time ? Standing.SLOWER : Standing.ALLOCATES_MORE;
            case FASTER -> time ? Standing.FASTER : Standing.ALLOCATES_LESS;
            case UNDECIDED -> Outcome.isSuspect(row, tolerance) ? Standing.SUSPECT : Standing.UNDECIDED;
            case UNAVAILABLE -> Standing.UNAVAILABLE;
            case NEW -> Standing.NEW;
            case REMOVED -> Standing.REMOVED;
            case SAME -> Standing.SAME;
        };
    }

    private double slowdown() {
        Estimate estimate = decidingRow().estimate();
        if (!standing().isRegression()) {
            return 0;
        }
        return estimate == null ? Double.POSITIVE_INFINITY : estimate.ratio();
    }

    private String ofTime(Function<Estimate, String> format) {
        Estimate estimate = rows.getFirst().estimate();
        return estimate == null ? "" : format.apply(estimate);
    }
}

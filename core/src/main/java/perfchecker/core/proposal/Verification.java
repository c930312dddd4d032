package perfchecker.core.proposal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.json.Json;
import perfchecker.core.judge.Estimate;
import perfchecker.core.judge.Outcome;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.judge.Verdict;
import perfchecker.core.measure.Correctness;
import perfchecker.core.measure.Metric;
import perfchecker.core.report.CaseLine;
import perfchecker.core.report.Phrases;
import perfchecker.core.report.Units;

/// What was measured of a proposal against its checkpoint.
///
/// @param commit the proposal that this is about
/// @param saved null if the two could not be compared
/// @param problem why they could not; else empty
public record Verification(String commit, @Nullable SavedJudgement saved, String problem, TestRun tests) {
    private static final int MOST_CASES_NAMED = 3;

    public enum Standing {
        /// Correct by every oracle, better somewhere and worse nowhere.
        IMPROVED,
        UNPROVEN,
        FAILED
    }

    /// The worst first.
    public List<CaseLine> lines() {
        return saved == null ? List.of() : CaseLine.of(saved.judgement());
    }

    public Standing standing() {
        if (tests.result() == TestRun.Result.FAILED || saved == null) {
            return Standing.FAILED;
        }
        Outcome outcome = Outcome.of(saved.judgement());
        if (outcome == Outcome.REGRESSED) {
            return Standing.FAILED;
        }
        boolean better = rows().anyMatch(row -> row.verdict() == Verdict.FASTER);
        boolean correct = checkedCases() == lines().size() && tests.result() != TestRun.Result.FAILED_BEFORE;
        return outcome == Outcome.PASSED && better && correct ? Standing.IMPROVED : Standing.UNPROVEN;
    }

    /// Such as `Correct, 2.3× faster, 0 allocations`, or what failed.
    public String headline() {
        var failures = new ArrayList<String>();
        List<String> failed = rows().filter(Outcome::failsOnCandidate)
                .map(Verification::failure)
                .toList();
        if (!failed.isEmpty()) {
            failures.add(some(failed));
        }
        if (tests.result() == TestRun.Result.FAILED) {
            failures.add("the package's tests fail");
        }
        if (saved == null) {
            failures.add("it could not be measured");
        }
        return failures.isEmpty() ? correctness() + ", " + speed() : "Failed: " + String.join("; ", failures);
    }

    public String testsInWords() {
        return switch (tests.result()) {
            case SKIPPED -> "The package's tests were not run.";
            case ABSENT -> "The checkpoint has no test/runtests.jl.";
            case PASSED -> "The checkpoint's tests pass.";
            case FAILED -> "The checkpoint's tests pass without the patch and fail with it.";
            case FAILED_BEFORE -> "The checkpoint's tests fail with and without the patch.";
        };
    }

    /// Causes of failures and cautions, as sentences.
    public List<String> notes() {
        if (saved == null) {
            return List.of(problem);
        }
        Stream<String> ofCases = lines().stream()
                .flatMap(line -> line.notes().stream().map(note -> line.id().label() + ": " + note));
        return Stream.concat(saved.judgement().notes().stream(), ofCases).toList();
    }

    /// All of it as plain text, for the agent's next try.
    public String report() {
        var text = new StringJoiner("\n").add(headline() + ".");
        rows().forEach(row -> text.add(describe(row)));
        notes().forEach(text::add);
        return text.add(testsInWords()).add(tests.output()).toString().strip();
    }

    private Stream<Row> rows() {
        return lines().stream().flatMap(line -> line.rows().stream());
    }

    private long checkedCases() {
        return lines().stream()
                .filter(line -> line.rows().getFirst().correctness() == Correctness.PASSED)
                .count();
    }

    private String correctness() {
        long checked = checkedCases();
        if (checked == 0) {
            return tests.result() == TestRun.Result.PASSED ? "Tests pass" : "Correctness not checked";
        }
        String oracles = checked == lines().size()
                ? "Correct"
                : "Correct in " + checked + " of " + lines().size() + " cases (the rest not checked)";
        return tests.result() == TestRun.Result.FAILED_BEFORE ? oracles + " (tests fail, as before)" : oracles;
    }

    private String speed() {
        List<String> changes = lines().stream()
                .filter(line -> line.rows().stream().anyMatch(Verification::differs))
                .map(line -> (lines().size() > 1 ? line.id().label() + " " : "") + change(line))
                .toList();
        var parts = new StringJoiner("; ").setEmptyValue(lines().isEmpty() ? "no case to measure" : "no faster");
        if (!changes.isEmpty()) {
            parts.add(some(changes));
        }
        long open = lines().stream()
                .map(line -> line.rows().getFirst())
                .filter(row -> row.verdict() != Verdict.SAME && !differs(row))
                .count();
        if (open > 0) {
            parts.add(open + " of " + lines().size() + " without a verdict on time");
        }
        return parts.toString();
    }

    private static boolean differs(Row row) {
        return row.verdict() == Verdict.FASTER || row.verdict() == Verdict.SLOWER;
    }

    private static String change(CaseLine line) {
        return line.rows().stream()
                .filter(row -> differs(row) || (row.metric() == Metric.ALLOCATIONS && allocatesNothing(row)))
                // Where the count says it, the bytes would only repeat it.
                .filter(row -> row.metric() != Metric.BYTES || !countAgrees(line, row))
                .map(Verification::change)
                .collect(Collectors.joining(", "));
    }

    private static boolean allocatesNothing(Row row) {
        return row.estimate() != null && row.estimate().candidate() == 0;
    }

    private static boolean countAgrees(CaseLine line, Row bytes) {
        return line.rows().stream()
                .anyMatch(row -> row.metric() == Metric.ALLOCATIONS && row.verdict() == bytes.verdict());
    }

    private static String change(Row row) {
        Estimate estimate = row.estimate();
        if (estimate == null) {
            return "slower";
        }
        String before = differs(row) ? " (was " + Units.of(row.metric(), estimate.baseline()) + ")" : "";
        return switch (row.metric()) {
            case TIME ->
                row.verdict() == Verdict.FASTER
                        ? factor(1 / estimate.ratio()) + " faster"
                        : factor(estimate.ratio()) + " slower";
            case BYTES -> Units.bytes(estimate.candidate()) + " allocated" + before;
            case ALLOCATIONS ->
                Units.count(estimate.candidate())
                        + (estimate.candidate() == 1 ? " allocation" : " allocations")
                        + before;
        };
    }

    private static String factor(double factor) {
        return String.format(Locale.ROOT, factor < 2 ? "%.2f×" : "%.1f×", factor);
    }

    private static String failure(Row row) {
        return row.id().label() + (row.correctness() == Correctness.FAILED ? " fails its oracle" : " does not run");
    }

    private static String some(List<String> phrases) {
        int rest = phrases.size() - MOST_CASES_NAMED;
        return phrases.stream().limit(MOST_CASES_NAMED).collect(Collectors.joining("; "))
                + (rest > 0 ? "; and " + rest + " more" : "");
    }

    private static String describe(Row row) {
        String figures = row.estimate() == null ? "" : ", " + Phrases.comparison(row.metric(), row.estimate());
        return row.id().label() + ", " + row.metric().title().toLowerCase(Locale.ROOT) + ": " + Json.key(row.verdict())
                + figures;
    }
}

package perfchecker.core.report;

import java.util.ArrayList;
import java.util.List;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.Row;

/// A judgement as JUnit XML, a test a case. What was not decided is skipped, never passed.
public final class JudgementJUnit {
    private JudgementJUnit() {}

    public static String write(Judgement judgement) {
        List<JUnitSuite.TestCase> cases = CaseLine.of(judgement).stream()
                .map(line -> testCase(judgement.packageName(), line))
                .toList();
        return JUnitSuite.PROLOGUE + "<testsuites>\n"
                + new JUnitSuite(judgement.packageName(), judgement.elapsed(), cases).toXml() + "</testsuites>\n";
    }

    private static JUnitSuite.TestCase testCase(String suite, CaseLine line) {
        String summary = line.standing().words();
        Row row = line.decidingRow();
        if (row.estimate() != null) {
            summary += ": " + Phrases.comparison(row.metric(), row.estimate());
        }
        var details = new ArrayList<>(List.of(summary, "Correctness: " + line.correctness() + "."));
        details.addAll(line.notes());
        return new JUnitSuite.TestCase(
                suite, line.id().label(), null, result(line), summary, String.join("\n", details));
    }

    private static JUnitSuite.Result result(CaseLine line) {
        return switch (line.standing()) {
            case FAILED -> JUnitSuite.Result.ERROR;
            case SLOWER, ALLOCATES_MORE -> JUnitSuite.Result.FAILURE;
            case SUSPECT, UNDECIDED, UNAVAILABLE, BASELINE_FAILED, NEW, REMOVED -> JUnitSuite.Result.SKIPPED;
            case FASTER, ALLOCATES_LESS, SAME -> JUnitSuite.Result.PASSED;
        };
    }
}

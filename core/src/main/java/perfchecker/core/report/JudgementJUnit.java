package perfchecker.core.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.Row;

/// A judgement as JUnit XML, a test a case. What was not decided is skipped, never passed.
public final class JudgementJUnit {
    private enum Result {
        PASSED,
        FAILURE,
        ERROR,
        SKIPPED
    }

    private JudgementJUnit() {}

    public static String write(Judgement judgement) {
        List<CaseLine> lines = CaseLine.of(judgement);
        String name = attribute(judgement.packageName());
        String totals = String.format(
                Locale.ROOT,
                "tests=\"%d\" failures=\"%d\" errors=\"%d\" skipped=\"%d\" time=\"%.3f\"",
                lines.size(),
                count(lines, Result.FAILURE),
                count(lines, Result.ERROR),
                count(lines, Result.SKIPPED),
                judgement.elapsed().toMillis() / 1000.0);
        var xml = new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n");
        xml.append("  <testsuite name=\"" + name + "\" " + totals + ">\n");
        lines.forEach(line -> xml.append(testCase(name, line)));
        return xml.append("  </testsuite>\n</testsuites>\n").toString();
    }

    private static String testCase(String suite, CaseLine line) {
        String summary = line.standing().words();
        Row row = line.decidingRow();
        if (row.estimate() != null) {
            summary += ": " + Phrases.comparison(row.metric(), row.estimate());
        }
        var details = new ArrayList<>(List.of(summary, "Correctness: " + line.correctness() + "."));
        details.addAll(line.notes());
        String element = switch (result(line)) {
            case PASSED -> "system-out";
            case FAILURE -> "failure";
            case ERROR -> "error";
            case SKIPPED -> "skipped";
        };
        String message = result(line) == Result.PASSED ? "" : " message=\"" + attribute(summary) + "\"";
        return "    <testcase classname=\"" + suite + "\" name=\""
                + attribute(line.id().label()) + "\">\n"
                + "      <" + element + message + ">" + text(String.join("\n", details)) + "</" + element + ">\n"
                + "    </testcase>\n";
    }

    private static Result result(CaseLine line) {
        return switch (line.standing()) {
            case FAILED -> Result.ERROR;
            case SLOWER, ALLOCATES_MORE -> Result.FAILURE;
            case SUSPECT, UNDECIDED, UNAVAILABLE, BASELINE_FAILED, NEW, REMOVED -> Result.SKIPPED;
            case FASTER, ALLOCATES_LESS, SAME -> Result.PASSED;
        };
    }

    private static long count(List<CaseLine> lines, Result result) {
        return lines.stream().filter(line -> result(line) == result).count();
    }

    private static String attribute(String value) {
        return text(Phrases.oneLine(value)).replace("\"", "&quot;");
    }

    /// Escapes markup, and replaces the characters that XML 1.0 cannot hold in any form.
    private static String text(String value) {
        return value.replaceAll("[^\\t\\n\\r\\x{20}-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]", "\uFFFD")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }
}

package perfchecker.core.report;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import perfchecker.core.json.Json;

/// A `testsuite` element of JUnit XML.
record JUnitSuite(String name, Duration time, List<TestCase> cases) {
    static final String PROLOGUE = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

    enum Result {
        PASSED,
        FAILURE,
        ERROR,
        SKIPPED
    }

    record TestCase(
            String className, String name, @Nullable Duration time, Result result, String message, String details) {
        String toXml() {
            String element = result == Result.PASSED ? "system-out" : Json.key(result);
            String attributes =
                    attribute("classname", className) + attribute("name", name) + (time == null ? "" : seconds(time));
            String summary = result == Result.PASSED ? "" : attribute("message", message);
            return "    <testcase%s>\n      <%s%s>%s</%s>\n    </testcase>\n"
                    .formatted(attributes, element, summary, Markup.text(details), element);
        }
    }

    String toXml() {
        String totals = attribute("tests", Integer.toString(cases.size()))
                + count("failures", Result.FAILURE)
                + count("errors", Result.ERROR)
                + count("skipped", Result.SKIPPED);
        return cases.stream()
                .map(TestCase::toXml)
                .collect(Collectors.joining(
                        "",
                        "  <testsuite" + attribute("name", name) + totals + seconds(time) + ">\n",
                        "  </testsuite>\n"));
    }

    private String count(String attribute, Result result) {
        return attribute(
                attribute,
                Long.toString(
                        cases.stream().filter(test -> test.result == result).count()));
    }

    private static String seconds(Duration time) {
        return attribute("time", String.format(Locale.ROOT, "%.3f", time.toMillis() / 1000.0));
    }

    private static String attribute(String name, String value) {
        return " " + name + "=\"" + Markup.text(Phrases.oneLine(value)) + "\"";
    }
}

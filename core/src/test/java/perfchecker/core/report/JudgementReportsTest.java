package perfchecker.core.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static perfchecker.core.judge.SampleJudgements.bytes;
import static perfchecker.core.judge.SampleJudgements.time;
import static perfchecker.core.judge.SampleJudgements.unmeasured;

import java.io.ByteArrayInputStream;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.SampleJudgements;
import perfchecker.core.judge.Side;
import perfchecker.core.judge.Verdict;
import tools.jackson.databind.JsonNode;

class JudgementReportsTest {
    private static final String AWKWARD_NAME = "a|b `c` <i>&\"";
    private static final Judgement JUDGEMENT = SampleJudgements.of(
            time("sum", Verdict.SAME, 1),
            bytes("sum", Verdict.SAME, 64, 64),
            time("sort", Verdict.SLOWER, 1.25),
            bytes("sort", Verdict.SLOWER, 0, 2048),
            time("parse", Verdict.UNDECIDED, 1.04),
            unmeasured(AWKWARD_NAME, Verdict.FAILED, Side.CANDIDATE, "@assert x[1] < *y*\0\n```\n at cases.jl:3"));

    @Test
    void jsonHasAnEntryForEachRowAndNoInfinity() {
        JsonNode document = Json.parse(JudgementJson.write(JUDGEMENT).getBytes(UTF_8), "judgement.json");

        assertThat(document.path("schema_version").stringValue()).isEqualTo("perfchecker-judgement/1");
        assertThat(document.path("exit_code").intValue()).isEqualTo(1);
        assertThat(document.path("cases")).hasSize(6);
        assertThat(CanonicalJson.write(document.path("cases").path(2)))
                .contains("\"id\":\"sort\"", "\"metric\":\"julia.wall.time\"", "\"verdict\":\"slower\"")
                .contains("\"ratio\":1.25", "\"interval\":[1.23,1.27]", "\"pairs\":8", "\"correctness\":\"passed\"");
        assertThat(CanonicalJson.write(document.path("cases").path(3)))
                .contains("\"ratio\":null", "\"baseline_value\":0.0", "\"candidate_value\":2048.0");
    }

    @Test
    void markdownPutsTheWorstFirstAndKeepsNamesAsText() {
        assertThat(JudgementMarkdown.write(JUDGEMENT)).isEqualTo("""
                ## Demo: 1 of 4 cases got slower and 1 failed

                - **Baseline:** `main`, aaaaaaaa Release 1.2 (the merge base with main)
                - **Candidate:** `work tree`, bbbbbbbb with uncommitted changes

                | Case | Baseline | Candidate | Change | Interval | Verdict | Memory | Correctness |
                |:--|--:|--:|--:|--:|:--|--:|:--|
                | `` a\\|b `c` <i>&" `` |  |  |  |  | **failed** |  | not checked |
                | `sort` | 1.00 µs | 1.25 µs | +25.0% | +23.0% … +27.0% | **slower** | from zero | passed |
                | `parse` | 1.00 µs | 1.04 µs | +4.0% | +2.0% … +6.0% | undecided |  | passed |
                | `sum` | 1.00 µs | 1.00 µs | 0.0% | -2.0% … +2.0% | same |  | passed |

                - `` a|b `c` <i>&" ``: @&#8203;assert x\\[1\\] \\< \\*y\\*\s
                  ````
                  ```
                   at cases.jl:3
                  ````
                - `sort`: Memory: 0 B → 2.00 KiB.

                <sub>Tolerance 5%, Julia 1.12.5, 13 s. Times are for one evaluation.</sub>
                """);
    }

    @Test
    void aVerdictOnMemoryDoesNotHideThatTimeIsUndecided() {
        Judgement judgement = SampleJudgements.of(time("a", Verdict.UNDECIDED, 3), bytes("a", Verdict.SLOWER, 8, 16));

        assertThat(JudgementMarkdown.write(judgement)).contains("**allocates more**", "time is undecided");
    }

    @Test
    void markdownFoldsManyUnchangedCases() {
        Row[] rows = IntStream.range(0, 11)
                .mapToObj(index -> time("case" + index, Verdict.SAME, 1))
                .toArray(Row[]::new);

        assertThat(JudgementMarkdown.write(SampleJudgements.of(rows)))
                .containsSubsequence("<details><summary>11 cases within the tolerance", "`case10`", "</details>");
    }

    @Test
    void junitIsWellFormedAndNeverPassesWhatIsUndecided() throws Exception {
        Document xml = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(JudgementJUnit.write(JUDGEMENT).getBytes(UTF_8)));

        var suite = (Element) xml.getElementsByTagName("testsuite").item(0);
        assertThat(suite.getAttribute("tests")).isEqualTo("4");
        assertThat(suite.getAttribute("failures")).isEqualTo("1");
        assertThat(caseWith(xml, "failure")).isEqualTo("sort");
        assertThat(caseWith(xml, "skipped")).isEqualTo("parse");
        assertThat(caseWith(xml, "error")).isEqualTo(AWKWARD_NAME);
        assertThat(xml.getElementsByTagName("error").item(0).getTextContent()).contains("x[1] < *y*");
    }

    private static String caseWith(Document xml, String element) {
        return ((Element) xml.getElementsByTagName(element).item(0).getParentNode()).getAttribute("name");
    }
}

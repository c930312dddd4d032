package perfchecker.core.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class NotebookHtmlTest {
    @Test
    void aDiagnosisLeadsWithItsToolsAndListsItsFindingsAsText() {
        JsonNode diagnosis = JsonMapper.shared().readTree("""
                {"schema_version": "any/1", "records": [{
                  "a": 1, "b": 2, "c": 3, "d": 4, "e": 5, "f": 6, "g": 7, "h": 8, "scenario": "parse", "tool": "jet",
                  "findings": [{"rule_id": "dispatch", "message": "x <: <script>"}]}]}""");

        String html = NotebookHtml.document(diagnosis);

        assertThat(html)
                .containsSubsequence(
                        "Records", "Scenario", "Tool", "parse", "jet", "Findings", "parse", "dispatch", "&lt;script")
                .doesNotContain("<script", "any/1");
    }
}

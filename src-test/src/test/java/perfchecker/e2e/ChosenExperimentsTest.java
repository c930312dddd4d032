package perfchecker.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.advisor.ScriptedServer;
import perfchecker.core.advisor.McpRevision;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;

/// `investigate` with an advisor: a real server and real Julia.
class ChosenExperimentsTest {
    @Test
    void theAdvisorChoosesAndAnIdThatIsNotOnOfferFallsBackToTheFixedOrder(@TempDir Path folder) {
        SamplePackage sample = new SamplePackage(folder.resolve("repo"))
                .source("early() = spin(10)\nlate() = spin(10)")
                .scenarios("early", "late");
        var server = new ScriptedServer(folder.resolve("server"))
                .replies("{\"cards\": [], \"experiment_id\": \"experiment-2\"}");
        Path config = folder.resolve("advisor.json");
        CanonicalJson.save(config, server.document(McpRevision.STATELESS).put("mcp_response", "structured"));

        JsonNode report = sample.run("investigate", "--max-experiments=2", "--advisor-config=" + config)
                .json();

        assertThat(report.path("experiments"))
                .extracting(done -> Json.text(done, "id"))
                .containsExactly("experiment-2", "experiment-1");
        assertThat(Json.text(report.at("/decisions/1"), "message")).contains("was not declared");
        assertThat(Json.text(server.calls().getLast(), "prompt")).doesNotContain(folder.toString());
        assertThat(server.processes()).isEmpty();
    }
}

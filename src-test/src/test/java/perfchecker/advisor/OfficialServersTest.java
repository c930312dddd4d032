package perfchecker.advisor;

import static org.assertj.core.api.Assertions.assertThat;
import static perfchecker.advisor.Requests.assertFails;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import perfchecker.app.Wiring;
import perfchecker.core.Job;
import perfchecker.core.advisor.Connection;
import perfchecker.core.advisor.Ending;
import perfchecker.core.advisor.McpRevision;
import perfchecker.core.advisor.Offer;
import perfchecker.core.advisor.Prompt;
import perfchecker.core.json.Json;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.usecase.Advisor;
import tools.jackson.databind.node.ObjectNode;

/// Both transports and both revisions, against the servers of the protocol's makers.
class OfficialServersTest {
    @TempDir
    Path folder;

    private final List<Process> started = new ArrayList<>();

    @AfterEach
    void stopServers() {
        started.forEach(Process::destroyForcibly);
    }

    @ParameterizedTest
    @CsvSource({"WITH_SESSIONS, stdio", "WITH_SESSIONS, http", "STATELESS, stdio", "STATELESS, http"})
    void discoversAndCallsInTheChosenRevisionOnly(McpRevision revision, String transport) throws Exception {
        Advisor advisor = Wiring.useCases(UserFolders.under(folder)).advisor();
        ObjectNode document = serve(revision, transport)
                .put("mcp_version", revision.date())
                .put("mcp_tool", "echo")
                .put("mcp_prompt_argument", "message")
                .put("timeout", 60)
                .set("mcp_arguments", Json.object().put("region", "Zürich"));
        Prompt prompt = Requests.chat(document);

        try (Connection connection = advisor.connect(prompt.config(), folder)) {
            Offer offer = connection.discover(Job.unattended());
            assertThat(offer.serverName()).isNotBlank();
            assertThat(offer.tool("echo").orElseThrow().required()).containsExactly("message");
            for (int call = 0; call < 2; call++) {
                assertThat(connection
                                .ask(prompt, Job.unattended())
                                .requireReply()
                                .text())
                        .isEqualTo("Echo: " + prompt.asOneText());
            }
        }

        McpRevision other = revision == McpRevision.STATELESS ? McpRevision.WITH_SESSIONS : McpRevision.STATELESS;
        Prompt mismatched = Requests.chat(document.put("mcp_version", other.date()));
        assertFails(Ending.ERROR, "no other revision is tried", advisor.ask(mismatched, folder, Job.unattended()));
    }

    private ObjectNode serve(McpRevision revision, String transport) throws IOException, URISyntaxException {
        Path script = Path.of(getClass().getResource("official-server.mjs").toURI());
        List<String> command = List.of(
                "/usr/bin/env", "node", script.toString(), NpmPackages.folder().toString(), revision.date(), transport);
        if (transport.equals("stdio")) {
            return Json.object()
                    .put("protocol", "mcp_stdio")
                    .put("command", command.getFirst())
                    .set("command_arguments", Json.strings(command.subList(1, command.size())));
        }
        Process server = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        started.add(server);
        String port = server.inputReader().readLine();
        return Json.object().put("protocol", "mcp_http").put("endpoint", "http://127.0.0.1:" + port + "/mcp");
    }
}

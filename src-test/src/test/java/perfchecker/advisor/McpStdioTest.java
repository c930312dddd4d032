package perfchecker.advisor;

import static org.assertj.core.api.Assertions.assertThat;
import static perfchecker.advisor.Requests.assertFails;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import perfchecker.app.Wiring;
import perfchecker.core.Job;
import perfchecker.core.TextFiles;
import perfchecker.core.advisor.AdvisorFile;
import perfchecker.core.advisor.ChangeRequest;
import perfchecker.core.advisor.Connection;
import perfchecker.core.advisor.Ending;
import perfchecker.core.advisor.McpRevision;
import perfchecker.core.advisor.Offer;
import perfchecker.core.advisor.Prompt;
import perfchecker.core.json.Json;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.usecase.Advisor;
import tools.jackson.databind.JsonNode;

/// A real child process, in both revisions.
class McpStdioTest {
    @TempDir
    static Path home;

    private static Advisor advisor;

    @TempDir
    Path folder;

    @BeforeAll
    static void wire() {
        advisor = Wiring.useCases(UserFolders.under(home)).advisor();
    }

    @ParameterizedTest
    @EnumSource
    void startsOnDiscoveryServesBothToolsAndEndsWithItsDescendantsOnCancel(McpRevision revision) {
        var server = new ScriptedServer(folder).writes(Map.of("src/a.jl", "fast"));
        Prompt chat = Requests.chat(server.document(revision));
        try (Connection connection = advisor.connect(chat.config(), folder)) {
            assertFails(Ending.UNAVAILABLE, "not running", connection.ask(chat, Job.unattended()));
            assertThat(server.processes()).isEmpty();

            Offer offer = connection.discover(Job.unattended());
            assertThat(offer.tools().stream().map(Offer.Tool::name).toList()).isEqualTo(List.of("advise", "implement"));
            assertThat(offer.serverName()).isEqualTo("scripted 1.0");
            assertThat(server.calls()).isEmpty();

            assertThat(connection.ask(chat, Job.unattended()).requireReply().text())
                    .isEqualTo("Reuse the buffer.");
            assertThat(Map.of("prompt", Json.text(server.calls().getLast(), "prompt")))
                    .isEqualTo(chat.parts());

            server.fails(ScriptedServer.Fault.TOOL_ERROR);
            assertFails(Ending.ERROR, "No credit is left", connection.ask(chat, Job.unattended()));
            Prompt misnamed = Requests.chat(server.document(revision).put("mcp_prompt_argument", "question"));
            assertFails(Ending.ERROR, "also requires `prompt`", connection.ask(misnamed, Job.unattended()));
            assertThat(connection.isReady()).isTrue();

            server.fails(ScriptedServer.Fault.HANGS);
            Prompt change = new ChangeRequest(List.of(), List.of(), "Fix it").toPrompt(chat.config(), folder, "wrong");
            Job job = Requests.cancelledWhen(
                    () -> server.calls().size() == 3 && server.processes().size() == 2);
            assertThat(connection.ask(change, job).ending()).isEqualTo(Ending.CANCELLED);
            assertThat(TextFiles.read(folder.resolve("src/a.jl"))).isEqualTo("fast");
            assertThat(server.processes()).isEmpty();
            assertThat(connection.isReady()).isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "STATELESS, CRASHES, UNAVAILABLE, out of cheese",
        "WITH_SESSIONS, CRASHES, UNAVAILABLE, exit code 1",
        "STATELESS, OVERSIZED, ERROR, '1,000,000 bytes'",
        "WITH_SESSIONS, MALFORMED, ERROR, malformed",
        "STATELESS, WRONG_ID, ERROR, not made",
        "WITH_SESSIONS, WRONG_ID, ERROR, not made",
        "STATELESS, ASKS_BACK, ERROR, further input",
        "WITH_SESSIONS, ASKS_BACK, ERROR, roots/list"
    })
    void namesAFaultAndLeavesNoProcess(McpRevision revision, ScriptedServer.Fault fault, Ending ending, String words) {
        var server = new ScriptedServer(folder).fails(fault);

        assertFails(
                ending,
                words,
                advisor.ask(Requests.chat(server.document(revision).put("timeout", 30)), folder, Job.unattended()));
        assertThat(server.processes()).isEmpty();
    }

    @Test
    void namesAMissingProgram() {
        JsonNode document = new ScriptedServer(folder)
                .document(McpRevision.STATELESS)
                .put("command", folder.resolve("gone").toString());

        assertFails(
                Ending.UNAVAILABLE, "no such program", advisor.ask(Requests.chat(document), folder, Job.unattended()));
    }

    /// `HOME` stands in for a key, since a test cannot set a variable of its own process.
    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void withholdsTheKeyOfTheSavedProvider(@TempDir Path otherHome) {
        Advisor own = Wiring.useCases(UserFolders.under(otherHome)).advisor();
        own.save(AdvisorFile.parse(Json.object().put("api_key_env", "HOME")));
        Path seen = folder.resolve("environment");
        JsonNode document = new ScriptedServer(folder)
                .document(McpRevision.STATELESS)
                .put("command", "/bin/sh")
                .set("command_arguments", Json.strings(List.of("-c", "env | cut -d= -f1 > \"$0\"", seen)));

        own.ask(Requests.chat(document), folder, Job.unattended());

        List<String> names = TextFiles.read(seen).lines().toList();
        assertThat(names).contains("PATH");
        assertThat(names).doesNotContain("HOME");
    }
}

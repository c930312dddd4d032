package perfchecker.advisor;

import static org.assertj.core.api.Assertions.assertThat;
import static perfchecker.advisor.Requests.assertFails;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import perfchecker.advisor.ScriptedWeb.Answer;
import perfchecker.advisor.ScriptedWeb.Received;
import perfchecker.core.Job;
import perfchecker.core.advisor.AdvisorFile;
import perfchecker.core.advisor.Cards;
import perfchecker.core.advisor.Connection;
import perfchecker.core.advisor.Ending;
import perfchecker.core.advisor.Exhibit;
import perfchecker.core.advisor.Narrative;
import perfchecker.core.advisor.Prompt;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.mcp.provider.Host;
import perfchecker.mcp.provider.Providers;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// Every protocol that runs on HTTP, against a server of the test's own.
class HttpProvidersTest {
    private static final String KEY = "sk-test-123";
    private static final String CARDS = """
            {"cards": [{"evidence_id": "a", "explanation": "It copies."}], "experiment_id": "next"}""";

    @AutoClose
    private final ScriptedWeb web = new ScriptedWeb();

    @TempDir
    Path folder;

    HttpProvidersTest() throws IOException {}

    private static final class HostWithKey implements Host {
        @Override
        public Running start(List<String> command, Path directory) {
            throw new AssertionError("HTTP starts no program");
        }

        @Override
        public Path scratchFolder() {
            throw new AssertionError("HTTP needs no folder");
        }

        @Override
        public Optional<String> variable(String name) {
            return Optional.ofNullable(Map.of("KEY", KEY).get(name));
        }
    }

    private Narrative ask(Prompt prompt, Job job) {
        return new Connection(prompt.config(), Providers.of(prompt.config(), folder, new HostWithKey()))
                .askOnce(prompt, job);
    }

    private Narrative chat(JsonNode document) {
        return ask(Requests.chat(document), Job.unattended());
    }

    private Narrative narrate(JsonNode document) {
        var exhibit =
                new Exhibit(Exhibit.Kind.FINDING, "A finding", Json.object().put("id", "a"));
        return ask(
                Prompt.toNarrate(AdvisorFile.parse(document), List.of(exhibit), Map.of("next", "Profile it")),
                Job.unattended());
    }

    private ObjectNode document(String protocol) {
        return protocol.startsWith("20")
                ? web.document("mcp_http").put("mcp_version", protocol).put("mcp_tool", "advise")
                : web.document(protocol);
    }

    @Test
    void chatCompletionsSendsTheKeyAndTheSchemaAndReadsCards() {
        web.completes(CARDS);

        Narrative narrative = narrate(document("chat_completions_schema").put("api_key_env", "KEY"));

        assertThat(narrative.cards()).isEqualTo(new Cards(List.of(new Cards.Card("a", "It copies.")), "next"));
        assertThat(narrative.requireReply().usage().path("total_tokens").intValue())
                .isEqualTo(7);
        Received request = web.received.getFirst();
        assertThat(request.headers().getFirst("Authorization")).isEqualTo("Bearer " + KEY);
        assertThat(request.body().at("/messages/1/content").stringValue())
                .isEqualTo(narrative.prompt().parts().get("user"));
        JsonNode properties = request.body().at("/response_format/json_schema/schema/properties");
        assertThat(Json.toStrings(properties.at("/cards/items/properties/evidence_id/enum")))
                .isEqualTo(List.of("a"));
        assertThat(Json.toStrings(properties.at("/experiment_id/enum"))).isEqualTo(List.of("next", "stop"));

        narrate(document("chat_completions"));
        assertThat(web.received.getLast().body().at("/response_format/type").stringValue())
                .isEqualTo("json_object");
        chat(document("chat_completions"));
        assertThat(web.received.getLast().body().has("response_format")).isFalse();
    }

    @Test
    void ollamaHasItsOwnRequestAndCounts() {
        ObjectNode answer = Json.object().put("prompt_eval_count", 11).put("eval_count", 5);
        web.answers(200, CanonicalJson.write(answer.set("message", Json.object().put("content", CARDS))));

        Narrative narrative = narrate(document("ollama").put("max_tokens", 99));

        assertThat(CanonicalJson.write(narrative.requireReply().usage()))
                .isEqualTo("{\"completion_tokens\":5,\"prompt_tokens\":11}");
        assertThat(web.received.getFirst().body().at("/options/num_predict").intValue())
                .isEqualTo(99);
        assertThat(Json.text(web.received.getFirst().body(), "format")).isEqualTo("json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2025-11-25", "2026-07-28"})
    void mcpCallsTheToolAndNamesItsFaults(String revision) {
        var server = new ScriptedServer(folder).replies(CARDS);
        var peer = new ScriptedPeer(folder);
        web.follows(request -> request.method().equals("POST")
                ? peer.answer(request.body()).map(body -> new Answer(200, body)).orElse(new Answer(202, ""))
                : new Answer(405, ""));
        ObjectNode document = document(revision)
                .put("mcp_response", "structured")
                .put("api_key_env", "KEY")
                .put("timeout", 30);

        assertThat(narrate(document).cards().experimentId()).isEqualTo("next");
        for (Received request : web.received) {
            assertThat(request.headers().getFirst("MCP-Protocol-Version")).isEqualTo(revision);
            assertThat(request.headers().getFirst("Authorization")).isEqualTo("Bearer " + KEY);
        }

        server.fails(ScriptedServer.Fault.WRONG_ID);
        assertFails(Ending.ERROR, "", chat(document));
        server.fails(ScriptedServer.Fault.OVERSIZED);
        assertFails(Ending.ERROR, "1,000,000 bytes", chat(document));
        server.fails(ScriptedServer.Fault.MALFORMED);
        assertFails(Ending.ERROR, "malformed", chat(document));
        server.fails(ScriptedServer.Fault.NONE).replies("x".repeat(16_001));
        assertFails(Ending.ERROR, "limit of 16,000", chat(document));
    }

    @ParameterizedTest
    @ValueSource(strings = {"chat_completions", "ollama", "2025-11-25", "2026-07-28"})
    void aFailureIsNamedWithoutTheKeyAndNotRetried(String protocol) {
        ObjectNode document = document(protocol).put("api_key_env", "KEY").put("timeout", 30);

        web.answers(307, "");
        assertFails(Ending.ERROR, "Redirects are not followed", chat(document));
        assertThat(web.received.stream()
                        .filter(request -> request.method().equals("POST"))
                        .count())
                .isEqualTo(1);
        assertThat(web.received.stream().noneMatch(request -> request.path().equals("/moved")))
                .isTrue();

        for (int status : List.of(401, 404, 500)) {
            web.answers(status, "{\"error\": \"bad key " + KEY + "\"}");
            Narrative refused = chat(document);
            assertFails(Ending.ERROR, "HTTP " + status, refused);
            assertThat(refused.message()).doesNotContain(KEY);
        }

        web.answers(200, "\"" + "x".repeat(1_100_000) + "\"");
        assertFails(Ending.ERROR, "1,000,000 bytes", chat(document));
        web.answers(200, "<html>");
        assertFails(Ending.ERROR, "The answer of " + Json.text(document, "endpoint"), chat(document));
        web.answers(200, "{}");
        assertFails(Ending.ERROR, "The answer", chat(document));
        assertFails(Ending.ERROR, "UNSET holds no key", chat(document.deepCopy().put("api_key_env", "UNSET")));

        web.follows(_ -> Answer.NEVER);
        assertFails(Ending.TIMEOUT, "within 1 s", chat(document.deepCopy().put("timeout", 0.2)));
        web.received.clear();
        assertFails(
                Ending.CANCELLED,
                "may go on",
                ask(Requests.chat(document), Requests.cancelledWhen(() -> !web.received.isEmpty())));

        web.close();
        assertFails(Ending.UNAVAILABLE, "Nothing answers", chat(document));
    }
}

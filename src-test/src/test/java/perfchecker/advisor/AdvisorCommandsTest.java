package perfchecker.advisor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import perfchecker.advisor.ScriptedWeb.Answer;
import perfchecker.advisor.ScriptedWeb.Received;
import perfchecker.app.Wiring;
import perfchecker.app.cli.Cli;
import perfchecker.core.TextFiles;
import perfchecker.core.advice.Advice;
import perfchecker.core.advisor.AdvisorFile;
import perfchecker.core.advisor.McpRevision;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.settings.UserFolders;
import perfchecker.core.usecase.UseCases;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/// The five commands, with the real use cases and scripted providers.
class AdvisorCommandsTest {
    @AutoClose
    private final ScriptedWeb web = new ScriptedWeb();

    @TempDir
    Path folder;

    private UseCases useCases;

    private record Run(int exitCode, String out, String err) {
        JsonNode json() {
            return Json.parse(out.getBytes(UTF_8), "The output of " + this);
        }

        String text(String pointer) {
            return json().at(pointer).asString();
        }
    }

    AdvisorCommandsTest() throws IOException {}

    @BeforeEach
    void wire() {
        useCases = Wiring.useCases(UserFolders.under(folder.resolve("home")));
    }

    private Run run(String... arguments) {
        var out = new StringWriter();
        var err = new StringWriter();
        int exitCode =
                new Cli(() -> useCases, () -> null, null, new PrintWriter(out), new PrintWriter(err)).run(arguments);
        return new Run(exitCode, out.toString(), err.toString());
    }

    private String option(String name, JsonNode document) {
        Path file = folder.resolve(name + ".json");
        CanonicalJson.save(file, document);
        return "--" + name + "=" + file;
    }

    private Run ask(String command, JsonNode source, JsonNode config) {
        return run(command, option("source", source), option("advisor-config", config));
    }

    private static JsonNode builtInAdvice(int index) throws IOException {
        try (InputStream in = Cli.class.getResourceAsStream("/perfchecker/app/usecase/advisor/cases/cases.json")) {
            return Json.parse(in.readAllBytes(), "The cases").at("/cases/" + index + "/advice");
        }
    }

    private static ObjectNode question() {
        return Json.object()
                .set(
                        "messages",
                        Json.array().add(Json.object().put("role", "user").put("content", "Why?")));
    }

    private static JsonNode message(Received request) {
        return Json.parse(request.body().at("/messages/1/content").stringValue().getBytes(UTF_8), "The message");
    }

    /// Answers with a card for each piece of evidence.
    private static Answer citeAll(Received request) {
        ObjectNode reply = Json.object();
        ArrayNode cards = reply.putArray("cards");
        for (JsonNode row : message(request).path("evidence")) {
            cards.addObject()
                    .put("evidence_id", Json.text(row, "id"))
                    .put("explanation", "![x](x.png) <b>It copies.</b>");
        }
        return new Answer(200, ScriptedWeb.completion(CanonicalJson.write(reply)));
    }

    @Test
    void narrateSavesCardsAndKeepsTheAdviceWhenTheModelInvents() throws IOException {
        JsonNode advice = builtInAdvice(0);
        ObjectNode config = web.document("chat_completions");
        web.follows(AdvisorCommandsTest::citeAll);

        Run saved = run("narrate", option("source", advice), option("advisor-config", config), "--reports=" + folder);

        assertThat(saved.exitCode).as(saved.err).isZero();
        assertThat(Json.read(folder.resolve("narrative.json")).at("/cards/0/evidence_id"))
                .isEqualTo(advice.at("/recommendations/0/id"));
        assertThat(TextFiles.read(folder.resolve("narrative.md")))
                .contains("unverified", "It copies")
                .doesNotContain("![x](", " <b>");
        assertThat(message(web.received.getFirst()).at("/evidence/0").propertyNames())
                .contains("scenario", "location", "numbers");

        web.completes("{\"cards\": [{\"evidence_id\": \"invented\", \"explanation\": \"So.\"}]}");
        Run rejected = ask("narrate", advice, config);
        assertThat(rejected.exitCode).isEqualTo(1);
        assertThat(rejected.err).contains("which was not sent");
        assertThat(rejected.json().at("/fallback/recommendations/0/id")).isEqualTo(advice.at("/recommendations/0/id"));

        assertThat(ask("narrate", Advice.NONE.toJson(), config).text("/status")).isEqualTo("not_needed");
        assertThat(web.received).hasSize(2);
    }

    @Test
    void chatUsesTheSavedProviderAndRefusesABadConversation() {
        useCases.advisor().save(AdvisorFile.parse(web.document("chat_completions")));
        web.completes("Because it copies.");

        Run answered = run("chat", option("source", question()));
        assertThat(answered.text("/external_review")).isEqualTo("Because it copies.");
        assertThat(answered.text("/authority")).isEqualTo("unverified_narrative");

        ObjectNode twice = question();
        twice.withArrayProperty("messages").add(twice.at("/messages/0"));
        Run refused = run("chat", option("source", twice));
        assertThat(refused.exitCode).isEqualTo(2);
        assertThat(refused.err).contains("Message 2 must have the role `assistant`");
        assertThat(web.received).hasSize(1);
    }

    @Test
    void implementAsksForAReviewEvenAfterAFailure() throws IOException {
        var server = new ScriptedServer(folder.resolve("server"))
                .writes(Map.of("a.jl", "fast"))
                .fails(ScriptedServer.Fault.TOOL_ERROR);
        Path workspace = Files.createDirectory(folder.resolve("copy"));
        JsonNode source = question().put("workspace", workspace.toString());
        JsonNode config = server.document(McpRevision.STATELESS);

        Run failed = ask("implement", source, config);
        assertThat(failed.exitCode).isEqualTo(1);
        assertThat(failed.text("/implementation_status")).isEqualTo("requires_diff_review");
        assertThat(workspace.resolve("a.jl")).hasContent("fast");

        server.fails(ScriptedServer.Fault.NONE);
        assertThat(ask("implement", source, config).exitCode).isZero();
        assertThat(server.processes()).isEmpty();

        assertThat(ask("implement", source, web.document("ollama")).err).contains("cannot edit files");
        assertThat(ask("implement", question().put("workspace", "gone"), config).err)
                .contains("does not exist");
    }

    @Test
    void setupListsModelsAndChangesThemOnlyWhenConfirmed() {
        ObjectNode request = Json.object().set("config", web.document("ollama").put("model", "tiny"));
        assertThat(setUp(request.put("action", "validate")).text("/config/max_evidence_chars"))
                .isEqualTo("12000");
        assertThat(setUp(request.put("action", "delete")).err).contains("\"confirmed\": true");
        assertThat(web.received).isEmpty();

        web.answers(200, "{\"models\": [{\"name\": \"tiny:latest\", \"size\": 5}], \"data\": [{\"id\": \"big\"}]}");
        assertThat(setUp(request.put("action", "probe")).text("/selected_available"))
                .isEqualTo("true");
        assertThat(setUp(Json.object().set("config", web.document("chat_completions")))
                        .text("/models/0/name"))
                .isEqualTo("big");
        for (String action : List.of("pull", "delete", "unload")) {
            assertThat(setUp(request.put("action", action).put("confirmed", true)).exitCode)
                    .isZero();
        }
        assertThat(web.received)
                .extracting(sent -> sent.method() + " " + sent.path())
                .containsExactly(
                        "GET /api/tags",
                        "GET /v1/models",
                        "POST /api/pull",
                        "DELETE /api/delete",
                        "POST /api/generate");

        web.close();
        assertThat(setUp(request).text("/status")).isEqualTo("unavailable");
    }

    private Run setUp(JsonNode request) {
        return run("advisor-setup", option("source", request));
    }

    @Test
    void evaluationScoresTheFiveCasesAndCountsNoFailureAsAMiss() {
        String config = option("advisor-config", web.document("chat_completions_schema"));
        web.follows(AdvisorCommandsTest::citeAll);
        assertThat(writerScores(run("evaluate-advisors", config)))
                .containsExactly(
                        "allocation 1 0", "dispatch 1 0", "wrong-oracle 1 0", "unavailable 1 0", "healthy 0 0");

        web.completes("{\"cards\": []}");
        assertThat(writerScores(run("evaluate-advisors", config))).contains("dispatch 0 1");

        web.answers(500, "");
        Run failed = run("evaluate-advisors", config);
        assertThat(failed.exitCode).isEqualTo(1);
        assertThat(writerScores(failed)).contains("dispatch null null");
    }

    private static List<String> writerScores(Run run) {
        return run.json()
                .path("results")
                .valueStream()
                .filter(row -> Json.text(row, "mode").equals("model_writer"))
                .map(row ->
                        Json.text(row, "case") + " " + row.path("true_positives") + " " + row.path("false_negatives"))
                .toList();
    }
}

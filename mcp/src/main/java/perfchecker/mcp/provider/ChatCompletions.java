package perfchecker.mcp.provider;

import java.util.List;
import java.util.function.Function;
import perfchecker.core.UserError;
import perfchecker.core.advisor.Cards;
import perfchecker.core.advisor.Deadline;
import perfchecker.core.advisor.Offer;
import perfchecker.core.advisor.Prompt;
import perfchecker.core.advisor.Protocol;
import perfchecker.core.advisor.Provider;
import perfchecker.core.advisor.Purpose;
import perfchecker.core.advisor.Reply;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/// A model behind the Chat Completions API.
final class ChatCompletions implements Provider {
    private final Web web;

    ChatCompletions(Web web) {
        this.web = web;
    }

    @Override
    public Offer discover(Deadline deadline) {
        JsonNode list = web.get(web.endpoint().replacing("/chat/completions", "/models"), deadline);
        return models(list, "data", model -> new Offer.Model(Json.requiredText(model, "id", "A listed model"), 0, ""));
    }

    @Override
    public Reply ask(Prompt prompt, Deadline deadline) {
        ObjectNode request = request(prompt)
                .put("temperature", 0)
                .put("max_tokens", prompt.config().maxTokens());
        if (prompt.purpose() == Purpose.CARDS) {
            request.set("response_format", responseFormat(prompt));
        }
        JsonNode answer = web.post(request, deadline);
        return new Reply(
                textAt(answer, "/choices/0/message/content"),
                answer.path("usage").isObject() ? answer.path("usage") : Json.object(),
                answer.at("/choices/0/finish_reason").stringValue("").equals("length"));
    }

    private static ObjectNode responseFormat(Prompt prompt) {
        if (prompt.config().protocol() != Protocol.CHAT_COMPLETIONS_SCHEMA) {
            return Json.object().put("type", "json_object");
        }
        ObjectNode schema = Json.object()
                .put("name", "perfchecker_advice")
                .put("strict", true)
                .set("schema", Cards.schema(prompt));
        return Json.object().put("type", "json_schema").set("json_schema", schema);
    }

    /// The part of a request that Ollama's API shares.
    static ObjectNode request(Prompt prompt) {
        ArrayNode messages = Json.array(
                prompt.parts().entrySet(),
                part -> Json.object().put("role", part.getKey()).put("content", part.getValue()));
        return Json.object()
                .put("model", prompt.config().model())
                .put("stream", false)
                .set("messages", messages);
    }

    static String textAt(JsonNode answer, String pointer) {
        return answer.at(pointer)
                .stringValueOpt()
                .orElseThrow(() -> new UserError("The answer has no text at " + pointer + ". Check the protocol."
                        + Failures.quote(CanonicalJson.write(answer))));
    }

    static Offer models(JsonNode answer, String field, Function<JsonNode, Offer.Model> read) {
        if (!answer.path(field).isArray()) {
            throw new UserError("The answer has no list of models in `" + field + "`. Check the protocol.");
        }
        return new Offer(
                Json.object(),
                List.of(),
                answer.path(field).valueStream().map(read).toList());
    }
}

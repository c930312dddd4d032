package perfchecker.mcp.provider;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import perfchecker.core.UserError;
import perfchecker.core.advisor.Deadline;
import perfchecker.core.advisor.Endpoint;
import perfchecker.core.advisor.Offer;
import perfchecker.core.advisor.Prompt;
import perfchecker.core.advisor.Provider;
import perfchecker.core.advisor.Purpose;
import perfchecker.core.advisor.Reply;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// A model served by Ollama.
public final class Ollama implements Provider {
    private final Web web;

    public Ollama(Endpoint endpoint, Host host) {
        web = new Web(endpoint, host);
    }

    @Override
    public Offer discover(Deadline deadline) {
        return ChatCompletions.models(
                web.get(operation("tags"), deadline),
                "models",
                model -> new Offer.Model(
                        Json.requiredText(model, "name", "A listed model"),
                        model.path("size").longValue(0),
                        Json.text(model, "digest")));
    }

    @Override
    public Reply ask(Prompt prompt, Deadline deadline) {
        ObjectNode request = ChatCompletions.request(prompt);
        request.putObject("options")
                .put("temperature", 0)
                .put("num_predict", prompt.config().maxTokens());
        if (prompt.purpose() == Purpose.CARDS) {
            request.put("format", "json");
        }
        JsonNode answer = web.post(request, deadline);
        ObjectNode usage = Json.object();
        answer.path("prompt_eval_count").longValueOpt().ifPresent(count -> usage.put("prompt_tokens", count));
        answer.path("eval_count").longValueOpt().ifPresent(count -> usage.put("completion_tokens", count));
        return new Reply(
                ChatCompletions.textAt(answer, "/message/content"),
                usage,
                Json.text(answer, "done_reason").equals("length"));
    }

    public void pull(String model, Deadline deadline) {
        manage("POST", "pull", Json.object().put("model", model).put("stream", false), deadline);
    }

    public void delete(String model, Deadline deadline) {
        manage("DELETE", "delete", Json.object().put("model", model), deadline);
    }

    /// A request that generates nothing and keeps the model for no time frees its memory.
    public void unload(String model, Deadline deadline) {
        manage(
                "POST",
                "generate",
                Json.object().put("model", model).put("stream", false).put("keep_alive", 0),
                deadline);
    }

    private void manage(String method, String name, JsonNode request, Deadline deadline) {
        String answer = web.send(method, operation(name), request, deadline);
        String error =
                answer.isBlank() ? "" : Json.text(Json.parse(answer.getBytes(UTF_8), "Ollama's answer"), "error");
        if (!error.isEmpty()) {
            throw new UserError("Ollama could not do that." + Failures.quote(error));
        }
    }

    private URI operation(String name) {
        return web.endpoint().replacing("/api/chat", "/api/" + name);
    }
}

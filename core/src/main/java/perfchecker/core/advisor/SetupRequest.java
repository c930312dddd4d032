package perfchecker.core.advisor;

import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// What `advisor-setup` is asked to do. No action sends evidence or generates text.
///
/// @param model the one to pull, delete or unload
public record SetupRequest(AdvisorConfig config, Action action, String model) {
    public enum Action {
        VALIDATE,
        PROBE,
        MODELS,
        PULL,
        DELETE,
        UNLOAD;

        boolean changesModels() {
            return this == PULL || this == DELETE || this == UNLOAD;
        }
    }

    public static SetupRequest read(JsonNode request) {
        if (!request.path("config").isObject()) {
            throw new UserError("The request needs `config`, an advisor's configuration as a JSON object.");
        }
        AdvisorConfig config = AdvisorFile.parse(request.path("config"));
        Action action =
                Json.constant(Action.class, request.has("action") ? Json.text(request, "action") : "probe", "`action`");
        if (action == Action.VALIDATE) {
            config.requireAdviceTool();
        }
        if (!action.changesModels()) {
            return new SetupRequest(config, action, config.model());
        }
        if (config.protocol() != Protocol.OLLAMA || !config.endpoint().isLocal()) {
            throw new UserError("`" + Json.key(action) + "` works only with Ollama on this computer.");
        }
        String model =
                Json.requiredText(request.has("model") ? request : request.path("config"), "model", "The request");
        if (!request.path("confirmed").booleanValue(false)) {
            throw new UserError("To " + Json.key(action) + " " + model + ", add \"confirmed\": true to the request.");
        }
        return new SetupRequest(config, action, model);
    }

    public ObjectNode validated() {
        return Json.object().put("status", Json.key(Ending.COMPLETE)).set("config", config.document());
    }

    public ObjectNode report(Ending ending, String message) {
        return Json.object()
                .put("schema_version", "perfchecker-advisor-setup/1")
                .put("status", Json.key(ending))
                .put("action", Json.key(action))
                .put("message", message)
                .put("evidence_sent", false)
                .put("generation_tested", false);
    }

    public ObjectNode report(Offer offer) {
        ObjectNode report = report(
                        Ending.COMPLETE, "The provider answers. No tool was called and no text was generated.")
                .put("selected_available", offer.hasSelectionOf(config));
        return config.protocol().isModel()
                ? report.set("models", Json.array(offer.models(), Offer.Model::toJson))
                : report.set("tools", Json.array(offer.tools(), Offer.Tool::toJson))
                        .set("server", offer.server());
    }
}

package perfchecker.core.advisor;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// What a provider says that it has. Finding out calls no tool and sends no evidence.
///
/// @param server its name and version; an empty object for a bare model
public record Offer(JsonNode server, List<Tool> tools, List<Model> models) {
    public record Tool(String name, String description, JsonNode inputSchema, JsonNode annotations) {
        public List<String> required() {
            return inputSchema
                    .path("required")
                    .valueStream()
                    .map(name -> name.stringValue(""))
                    .toList();
        }

        /// The arguments that could carry a prompt or a path, the required ones first.
        public List<String> textArguments() {
            return inputSchema
                    .path("properties")
                    .propertyStream()
                    .filter(property -> property.getValue()
                            .path("type")
                            .stringValue("string")
                            .equals("string"))
                    .map(Map.Entry::getKey)
                    .sorted(Comparator.comparing(name -> !required().contains(name)))
                    .toList();
        }

        ObjectNode toJson() {
            return Json.object()
                    .put("name", name)
                    .put("description", description)
                    .set("inputSchema", inputSchema)
                    .set("annotations", annotations);
        }
    }

    /// A model on a server.
    ///
    /// @param sizeBytes 0 if it is unknown
    /// @param digest empty if it is unknown
    public record Model(String name, long sizeBytes, String digest) {
        ObjectNode toJson() {
            ObjectNode model = Json.object().put("name", name);
            if (sizeBytes > 0) {
                model.put("size_bytes", sizeBytes);
            }
            return digest.isEmpty() ? model : model.put("digest", digest);
        }
    }

    public Optional<Tool> tool(String name) {
        return tools.stream().filter(tool -> tool.name.equals(name)).findFirst();
    }

    /// Fails unless the tool exists and these arguments are all that it requires.
    public void requireCallable(String name, Collection<String> arguments) {
        Tool tool = tool(name)
                .orElseThrow(() -> new UserError("The server has no tool `" + name + "`. Discover its tools again."));
        List<String> missing = tool.required().stream()
                .filter(needed -> !arguments.contains(needed))
                .toList();
        if (!missing.isEmpty()) {
            throw new UserError("The tool `" + name + "` also requires `" + String.join("`, `", missing)
                    + "`. Add that to its arguments.");
        }
    }

    /// Fails unless each chosen tool can be called as it is configured.
    public void requireServes(AdvisorConfig config) {
        if (config.requireAdviceTool().protocol().isMcp()) {
            requireCallable(config.adviceTool(), List.of());
            if (config.canImplement()) {
                requireCallable(config.implementationTool(), List.of(config.workspaceArgument()));
            }
        }
    }

    private void requireCallable(ToolChoice choice, List<String> further) {
        var arguments = new ArrayList<>(choice.arguments().propertyNames());
        arguments.add(choice.promptArgument());
        arguments.addAll(further);
        requireCallable(choice.name(), arguments);
    }

    /// Whether the configured model or advice tool is among these.
    public boolean hasSelectionOf(AdvisorConfig config) {
        if (config.protocol().isMcp()) {
            return tool(config.adviceTool().name()).isPresent();
        }
        // Ollama lists a model that was named without a tag as `name:latest`.
        List<String> names = List.of(config.model(), config.model() + ":latest");
        return !config.protocol().isModel() || models.stream().map(Model::name).anyMatch(names::contains);
    }

    /// Such as `everything 2.0.0`; empty if the server gave no name.
    public String serverName() {
        return (Json.text(server, "name") + " " + Json.text(server, "version")).strip();
    }
}

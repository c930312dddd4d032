package perfchecker.core.settings;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// The provider that a package's `.vscode/settings.json` describes. It can only fill in a form.
public final class SuggestedAdvisor {
    /// `advisorAllowRemote` is absent: that consent is the user's alone.
    private static final Map<String, String> KEYS = Map.ofEntries(
            Map.entry("advisorEndpoint", "endpoint"),
            Map.entry("advisorModel", "model"),
            Map.entry("advisorProtocol", "protocol"),
            Map.entry("advisorTimeout", "timeout"),
            Map.entry("advisorInstructions", "instructions"),
            Map.entry("advisorKeyEnvironment", "api_key_env"),
            Map.entry("advisorMcpTool", "mcp_tool"),
            Map.entry("advisorMcpPromptArgument", "mcp_prompt_argument"),
            Map.entry("advisorMcpArguments", "mcp_arguments"),
            Map.entry("advisorMcpResponse", "mcp_response"),
            Map.entry("advisorMcpVersion", "mcp_version"),
            Map.entry("advisorImplementationMcpTool", "implementation_tool"),
            Map.entry("advisorImplementationMcpPromptArgument", "implementation_prompt_argument"),
            Map.entry("advisorImplementationMcpWorkspaceArgument", "implementation_workspace_argument"),
            Map.entry("advisorImplementationMcpArguments", "implementation_arguments"),
            Map.entry("advisorMcpStdioCommand", "command"),
            Map.entry("advisorMcpStdioArguments", "command_arguments"),
            Map.entry("advisorMcpStdioDirectory", "directory"));

    private SuggestedAdvisor() {}

    /// Keys of the advisor file, not yet checked; none if the package suggests nothing.
    public static JsonNode of(Path root) {
        VsCodeSettings settings = VsCodeSettings.of(root);
        ObjectNode suggested = Json.object();
        KEYS.forEach((theirs, ours) ->
                settings.document().optional("perfchecker." + theirs).ifPresent(value -> suggested.set(ours, value)));
        settings.path("advisorConfig")
                .filter(Files::isRegularFile)
                .ifPresent(file -> Json.read(file).forEachEntry(suggested::set));
        if (!Json.text(suggested, "command").isEmpty() && !suggested.has("protocol")) {
            suggested.put("protocol", "mcp_stdio");
        }
        return suggested.without("allow_remote");
    }
}

package perfchecker.core.advisor;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// A provider and how to ask it. [AdvisorFile] makes one, and checks it.
///
/// @param structured whether an MCP tool answers with cards rather than prose
/// @param document every key with its value, as it is saved
public record AdvisorConfig(
        Protocol protocol,
        Endpoint endpoint,
        Program program,
        McpRevision revision,
        String model,
        Duration timeout,
        int maxTokens,
        int maxEvidenceChars,
        String instructions,
        boolean structured,
        ToolChoice adviceTool,
        ToolChoice implementationTool,
        String workspaceArgument,
        JsonNode document) {

    /// Where a prompt goes, for people.
    public String destination() {
        return switch (protocol) {
            case MCP_STDIO, CODEX -> program.command();
            case PROVIDER_PACKAGE -> Json.text(document, "provider_package");
            case MCP_HTTP, CHAT_COMPLETIONS, CHAT_COMPLETIONS_SCHEMA, OLLAMA ->
                endpoint.uri().toString();
        };
    }

    /// Whether a connection made for one also serves the other.
    public boolean hasSameServerAs(AdvisorConfig other) {
        return protocol == other.protocol
                && revision == other.revision
                && endpoint.equals(other.endpoint)
                && program.equals(other.program);
    }

    public boolean answersWithCards() {
        return structured || !protocol.isMcp();
    }

    public boolean canImplement() {
        return protocol == Protocol.CODEX
                || (protocol.isMcp() && !implementationTool.name().isEmpty());
    }

    /// Only discovery does without a tool, since that is how one is found.
    public AdvisorConfig requireAdviceTool() {
        if (protocol.isMcp() && adviceTool.name().isEmpty()) {
            throw new UserError("An MCP provider needs the name of its advice tool (`mcp_tool`).");
        }
        return this;
    }

    /// Fails unless the provider answers with cards. The message ends in `task`.
    public void requireCards(String task) {
        if (!requireAdviceTool().answersWithCards()) {
            throw new UserError("An MCP tool must answer with cards (`mcp_response`: `structured`) to " + task + ".");
        }
    }

    /// For the `implement` command.
    ///
    /// @param soleToolEdits whether `mcp_tool` stands in for a missing implementation tool, as in PerfChecker.jl
    public AdvisorConfig forImplementing(@Nullable String otherWorkspaceArgument, boolean soleToolEdits) {
        if (protocol.isModel()) {
            throw new UserError(protocol.title() + " cannot edit files. Use an MCP tool or the Codex CLI.");
        }
        ObjectNode changed = document.deepCopy().asObject();
        if (protocol.isMcp() && !canImplement()) {
            if (!soleToolEdits) {
                throw new UserError(
                        "The saved provider has no implementation tool. Choose one, or give --advisor-config.");
            }
            changed.put("implementation_tool", requireAdviceTool().adviceTool.name())
                    .put("implementation_prompt_argument", adviceTool.promptArgument());
        }
        if (otherWorkspaceArgument != null) {
            changed.put("implementation_workspace_argument", otherWorkspaceArgument);
        }
        return AdvisorFile.parse(changed);
    }
}

package perfchecker.core.advisor;

import tools.jackson.databind.JsonNode;

/// A tool of an MCP server, and how to call it.
///
/// @param name empty while none is chosen
/// @param arguments sent with every call, beside the prompt
public record ToolChoice(String name, String promptArgument, JsonNode arguments) {}

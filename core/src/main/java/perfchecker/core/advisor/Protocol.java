package perfchecker.core.advisor;

/// How a provider is reached.
public enum Protocol {
    MCP_STDIO("MCP server on this computer (stdio)"),
    MCP_HTTP("MCP server (Streamable HTTP)"),
    CODEX("Codex CLI"),
    CHAT_COMPLETIONS("Chat Completions"),
    CHAT_COMPLETIONS_SCHEMA("Chat Completions with a JSON schema"),
    OLLAMA("Ollama"),
    /// A Julia package that extends PerfChecker.jl. Its files are read, and it is unavailable.
    PROVIDER_PACKAGE("Julia provider package");

    private final String title;

    Protocol(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public boolean isMcp() {
        return this == MCP_STDIO || this == MCP_HTTP;
    }

    public boolean startsProgram() {
        return this == MCP_STDIO || this == CODEX;
    }

    /// Whether it is a bare model, which has no tools and edits nothing.
    public boolean isModel() {
        return this == CHAT_COMPLETIONS || this == CHAT_COMPLETIONS_SCHEMA || this == OLLAMA;
    }
}

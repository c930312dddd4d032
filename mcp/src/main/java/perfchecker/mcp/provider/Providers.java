package perfchecker.mcp.provider;

import java.nio.file.Path;
import perfchecker.core.advisor.AdvisorConfig;
import perfchecker.core.advisor.Deadline;
import perfchecker.core.advisor.Ending;
import perfchecker.core.advisor.Offer;
import perfchecker.core.advisor.Prompt;
import perfchecker.core.advisor.Provider;
import perfchecker.core.advisor.ProviderFailure;
import perfchecker.core.advisor.Reply;

/// Makes the provider of a configuration.
public final class Providers {
    private Providers() {}

    /// Starts nothing and sends nothing.
    ///
    /// @param root the package that is talked about
    public static Provider of(AdvisorConfig config, Path root, Host host) {
        return switch (config.protocol()) {
            case CHAT_COMPLETIONS, CHAT_COMPLETIONS_SCHEMA -> new ChatCompletions(new Web(config.endpoint(), host));
            case OLLAMA -> new Ollama(config.endpoint(), host);
            case MCP_HTTP -> new McpOverHttp(config.revision(), new Web(config.endpoint(), host));
            case MCP_STDIO -> new McpOverStdio(config.revision(), config.program(), host);
            case CODEX -> new Codex(config.program().command(), root, host);
            case PROVIDER_PACKAGE -> new JuliaPackage(config.destination());
        };
    }

    private record JuliaPackage(String name) implements Provider {
        @Override
        public Offer discover(Deadline deadline) {
            throw unavailable();
        }

        @Override
        public Reply ask(Prompt prompt, Deadline deadline) {
            throw unavailable();
        }

        private ProviderFailure unavailable() {
            return new ProviderFailure(
                    Ending.UNAVAILABLE,
                    "The provider package " + name + " extends PerfChecker.jl, and cannot run in the workbench."
                            + " Serve its model through MCP, Chat Completions or Ollama.");
        }
    }
}

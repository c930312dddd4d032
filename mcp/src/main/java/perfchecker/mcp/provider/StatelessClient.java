package perfchecker.mcp.provider;

import io.modelcontextprotocol.modern.JsonRpc.JSONRPCMessage;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCResponse;
import io.modelcontextprotocol.modern.McpSchema;
import io.modelcontextprotocol.modern.client.McpAsyncClient;
import io.modelcontextprotocol.modern.client.McpClient;
import io.modelcontextprotocol.modern.client.transport.McpClientTransport;
import io.modelcontextprotocol.modern.client.transport.McpTransportRequest;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.advisor.McpRevision;
import perfchecker.core.json.Json;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import tools.jackson.databind.JsonNode;

/// The client of MCP 2026-07-28.
final class StatelessClient extends McpSession {
    private final McpAsyncClient client;
    private final Runnable closeTransport;
    private final Set<String> asked = ConcurrentHashMap.newKeySet();

    StatelessClient(McpClientTransport transport, Runnable closeTransport) {
        super(McpRevision.STATELESS);
        this.closeTransport = closeTransport;
        client = McpClient.async(new Watched(transport))
                .clientInfo(McpSchema.Implementation.builder(CLIENT_NAME, CLIENT_VERSION)
                        .build())
                .jsonMapper(MAPPER)
                .roundTimeout(NEVER)
                .build();
    }

    /// Without this step the SDK would talk to a server of the older revision too.
    @Override
    Mono<JsonNode> open() {
        return client.discover().map(result -> {
            if (!result.supportedVersions().contains(McpRevision.STATELESS.date())) {
                throw new UserError("The server speaks only other revisions.");
            }
            requireTools(result.capabilities().tools());
            JsonNode server = tree(result.meta()).path("io.modelcontextprotocol/serverInfo");
            return server.isObject() ? server : Json.object();
        });
    }

    @Override
    Mono<?> listTools(@Nullable String cursor) {
        return (cursor == null ? client.tools() : client.tools().cursor(cursor)).list();
    }

    /// The tool's schema tells the SDK which arguments to mirror in headers.
    @Override
    Mono<?> callTool(JsonNode tool, Map<String, Object> arguments) {
        return client.tool(fromTree(tool, McpSchema.Tool.class))
                .arguments(arguments)
                .callOnce()
                .map(outcome -> {
                    if (outcome instanceof McpSchema.CallToolResult result) {
                        return result;
                    }
                    throw new UserError("The tool asked for further input, which the workbench does not give.");
                });
    }

    @Override
    void close() {
        closeTransport.run();
    }

    /// The SDK would drop an answer with a wrong id on stdio, and believe it on HTTP.
    void noteAnswerTo(String id) {
        if (!asked.contains(id)) {
            fail(Failures.unasked());
        }
    }

    private final class Watched implements McpClientTransport {
        private final McpClientTransport transport;

        Watched(McpClientTransport transport) {
            this.transport = transport;
        }

        @Override
        public Flux<JSONRPCMessage> exchange(McpTransportRequest request) {
            asked.add(String.valueOf(request.message().id()));
            return transport.exchange(request).doOnNext(message -> {
                if (message instanceof JSONRPCResponse response && response.error() == null) {
                    noteAnswerTo(String.valueOf(response.id()));
                }
            });
        }

        @Override
        public boolean mirrorsToolParams() {
            return transport.mirrorsToolParams();
        }
    }
}

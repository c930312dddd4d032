package perfchecker.mcp.provider;

import io.modelcontextprotocol.client.McpAsyncClient;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.spec.McpClientTransport;
import io.modelcontextprotocol.spec.McpError;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCNotification;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCRequest;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.advisor.McpRevision;
import perfchecker.core.json.Json;
import perfchecker.core.report.Phrases;
import reactor.core.publisher.Mono;
import tools.jackson.databind.JsonNode;

/// The client of MCP 2025-11-25.
final class SessionClient extends McpSession {
    private static final Duration FAREWELL = Duration.ofSeconds(2);

    private final McpClientTransport transport;
    private final McpAsyncClient client;
    private final Set<Object> unanswered = ConcurrentHashMap.newKeySet();

    SessionClient(McpClientTransport transport) {
        super(McpRevision.WITH_SESSIONS);
        this.transport = transport;
        client = McpClient.async(new Watched())
                .clientInfo(McpSchema.Implementation.builder(CLIENT_NAME, CLIENT_VERSION)
                        .build())
                .requestTimeout(NEVER)
                .initializationTimeout(NEVER)
                .build();
    }

    @Override
    Mono<JsonNode> open() {
        return client.initialize().map(result -> {
            requireTools(result.capabilities().tools());
            return tree(result.serverInfo());
        });
    }

    @Override
    Mono<?> listTools(@Nullable String cursor) {
        return client.listTools(cursor);
    }

    @Override
    Mono<?> callTool(JsonNode tool, Map<String, Object> arguments) {
        return client.callTool(McpSchema.CallToolRequest.builder(Json.text(tool, "name"))
                .arguments(arguments)
                .build());
    }

    @Override
    void close() {
        List<Mono<Void>> cancellations = unanswered.stream()
                .map(id -> new JSONRPCNotification(
                        McpSchema.JSONRPC_VERSION, "notifications/cancelled", Map.of("requestId", id)))
                .map(transport::sendMessage)
                .toList();
        bestEffort(client.isInitialized() ? Mono.when(cancellations) : Mono.empty());
        bestEffort(client.closeGracefully());
    }

    private static void bestEffort(Mono<Void> farewell) {
        farewell.timeout(FAREWELL).onErrorComplete().block();
    }

    /// Pins the revision, and fails a request at once where the SDK would log a fault and keep waiting.
    private final class Watched implements McpClientTransport {
        @Override
        public List<String> protocolVersions() {
            return List.of(McpRevision.WITH_SESSIONS.date());
        }

        @Override
        public Mono<Void> connect(Function<Mono<JSONRPCMessage>, Mono<JSONRPCMessage>> handler) {
            return transport.connect(incoming -> handler.apply(incoming.doOnNext(this::inspect)));
        }

        private void inspect(JSONRPCMessage message) {
            if (message instanceof JSONRPCRequest request && !request.method().equals(McpSchema.METHOD_PING)) {
                fail(new UserError("The server asked for " + Phrases.oneLine(request.method())
                        + ", which the workbench does not offer."));
            } else if (message instanceof JSONRPCResponse response
                    && (response.id() == null || !unanswered.remove(response.id()))) {
                fail(response.error() == null ? Failures.unasked() : new McpError(response.error()));
            }
        }

        @Override
        public Mono<Void> sendMessage(JSONRPCMessage message) {
            if (message instanceof JSONRPCRequest request) {
                unanswered.add(request.id());
            }
            return transport.sendMessage(message);
        }

        @Override
        public Mono<Void> closeGracefully() {
            return transport.closeGracefully();
        }

        @Override
        public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
            return transport.unmarshalFrom(data, type);
        }
    }
}

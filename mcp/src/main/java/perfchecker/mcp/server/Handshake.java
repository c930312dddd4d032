package perfchecker.mcp.server;

import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCNotification;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCRequest;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCResponse;
import io.modelcontextprotocol.modern.McpSchema;
import io.modelcontextprotocol.modern.server.McpRequestManager;
import io.modelcontextprotocol.modern.server.McpTransportResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import perfchecker.core.advisor.McpRevision;
import reactor.core.publisher.Mono;

/// Lets clients that begin with `initialize` use a server of revision 2026-07-28, which has no such step.
/// The SDK's server for their revisions would do, but that it ignores cancellation.
final class Handshake implements McpRequestManager {
    private static final List<String> REVISIONS =
            List.of(McpRevision.WITH_SESSIONS.date(), "2025-06-18", "2025-03-26", "2024-11-05");

    private final McpRequestManager server;
    private final McpSchema.Implementation identity;
    private final String instructions;
    private volatile boolean initialized;

    Handshake(McpRequestManager server, McpSchema.Implementation identity, String instructions) {
        this.server = server;
        this.identity = identity;
        this.instructions = instructions;
    }

    @Override
    public Mono<McpTransportResponse> handle(McpTransportContext context, JSONRPCRequest request) {
        return answer(request, passed -> server.handle(context, passed));
    }

    @Override
    public Mono<McpTransportResponse> handleBlocking(McpTransportContext context, JSONRPCRequest request) {
        return answer(request, passed -> server.handleBlocking(context, passed));
    }

    @Override
    public Mono<Void> handleNotification(McpTransportContext context, JSONRPCNotification notification) {
        return server.handleNotification(context, notification);
    }

    private Mono<McpTransportResponse> answer(
            JSONRPCRequest request, Function<JSONRPCRequest, Mono<McpTransportResponse>> passOn) {
        return switch (request.method()) {
            case "initialize" -> result(request, initialize(request));
            case "ping" -> result(request, Map.of());
            default -> passOn.apply(initialized ? selfContained(request) : request);
        };
    }

    private Map<String, Object> initialize(JSONRPCRequest request) {
        initialized = true;
        String asked = String.valueOf(copyOf(request.params()).get("protocolVersion"));
        return Map.ofEntries(
                Map.entry("protocolVersion", REVISIONS.contains(asked) ? asked : REVISIONS.getFirst()),
                Map.entry("capabilities", Map.of("tools", Map.of())),
                Map.entry("serverInfo", identity),
                Map.entry("instructions", instructions));
    }

    /// Adds what each request has to say of itself where there is no session.
    private static JSONRPCRequest selfContained(JSONRPCRequest request) {
        Map<Object, Object> params = copyOf(request.params());
        Map<Object, Object> meta = copyOf(params.get("_meta"));
        meta.putIfAbsent("io.modelcontextprotocol/protocolVersion", McpRevision.STATELESS.date());
        meta.putIfAbsent("io.modelcontextprotocol/clientCapabilities", Map.of());
        params.put("_meta", meta);
        return new JSONRPCRequest(request.method(), request.id(), params);
    }

    private static Map<Object, Object> copyOf(@Nullable Object value) {
        return value instanceof Map<?, ?> members ? new HashMap<>(members) : new HashMap<>();
    }

    private static Mono<McpTransportResponse> result(JSONRPCRequest request, Object result) {
        return Mono.just(McpTransportResponse.result(JSONRPCResponse.result(request.id(), result)));
    }
}

package perfchecker.mcp.provider;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.spec.McpClientTransport;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.Function;
import perfchecker.core.UserError;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/// MCP 2025-11-25 on a child's streams. The SDK's own transport starts the process itself, where no watchdog ends it.
final class LineTransport implements McpClientTransport {
    private final ServerOutput output;
    private final OutputStream input;

    LineTransport(ServerOutput output, OutputStream input) {
        this.output = output;
        this.input = input;
    }

    @Override
    public Mono<Void> connect(Function<Mono<JSONRPCMessage>, Mono<JSONRPCMessage>> handler) {
        return Mono.fromRunnable(
                () -> Thread.ofPlatform().daemon().name("MCP server output").start(() -> read(handler)));
    }

    private void read(Function<Mono<JSONRPCMessage>, Mono<JSONRPCMessage>> handler) {
        for (byte[] line = output.nextMessage(); line != null; line = output.nextMessage()) {
            String text = new String(line, UTF_8);
            try {
                JSONRPCMessage message = McpSchema.deserializeJsonRpcMessage(McpSession.MAPPER, text);
                handler.apply(Mono.just(message)).subscribe();
            } catch (IOException | IllegalArgumentException _) {
                output.reject(new UserError("The server wrote a malformed message." + Failures.quote(text)));
            }
        }
    }

    /// Writes on another thread, since a server that reads nothing would block the one that watches the deadline.
    @Override
    public Mono<Void> sendMessage(JSONRPCMessage message) {
        return Mono.fromCallable(() -> write(message))
                .subscribeOn(Schedulers.boundedElastic())
                .then();
    }

    private synchronized JSONRPCMessage write(JSONRPCMessage message) throws IOException {
        input.write((McpSession.MAPPER.writeValueAsString(message) + "\n").getBytes(UTF_8));
        input.flush();
        return message;
    }

    @Override
    public Mono<Void> closeGracefully() {
        return Mono.empty();
    }

    @Override
    public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
        return McpSession.MAPPER.convertValue(data, type);
    }
}

package perfchecker.app.window.notebooks;

import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/// WebSockets for a page, to one fixed address, since WebView's own do not work on Linux. Bytes travel as Base64.
final class SocketBridge {
    private final HttpClient client;
    private final URI address;
    private final Listener listener;
    private final AtomicInteger lastId = new AtomicInteger();

    /// Each completes when all that was sent so far has gone out, which keeps the order.
    private final Map<Integer, CompletableFuture<WebSocket>> sockets = new ConcurrentHashMap<>();

    /// Hears `open`, `message` and `close`, on any thread. `close` is a socket's last, also if it never opened.
    interface Listener {
        void hear(int socket, String event, String data);
    }

    SocketBridge(HttpClient client, URI address, Listener listener) {
        this.client = client;
        this.address = address;
        this.listener = listener;
    }

    int open() {
        int id = lastId.incrementAndGet();
        sockets.put(id, new CompletableFuture<>());
        extend(id, _ -> client.newWebSocketBuilder().buildAsync(address, new Receiver(id)));
        return id;
    }

    void send(int id, String base64) {
        ByteBuffer bytes = ByteBuffer.wrap(Base64.getDecoder().decode(base64));
        extend(id, sent -> sent.thenCompose(socket -> socket.sendBinary(bytes, true)));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A failure closes the socket, which the listener hears.
    private void extend(int id, UnaryOperator<CompletableFuture<WebSocket>> step) {
        CompletableFuture<WebSocket> next = sockets.computeIfPresent(id, (_, sent) -> step.apply(sent));
        if (next != null) {
            next.whenComplete((_, failure) -> {
                if (failure != null) {
                    close(id);
                }
            });
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The other side may be gone already.
    void close(int id) {
        CompletableFuture<WebSocket> sent = sockets.remove(id);
        if (sent != null) {
            sent.thenAccept(
                    socket -> socket.sendClose(WebSocket.NORMAL_CLOSURE, "").whenComplete((_, _) -> socket.abort()));
            listener.hear(id, "close", "");
        }
    }

    void closeAll() {
        sockets.keySet().forEach(this::close);
    }

    private final class Receiver implements WebSocket.Listener {
        private final int id;
        private final ByteArrayOutputStream message = new ByteArrayOutputStream();

        Receiver(int id) {
            this.id = id;
        }

        @Override
        public void onOpen(WebSocket socket) {
            pass("open", "");
            socket.request(Long.MAX_VALUE);
        }

        @Override
        public @Nullable CompletionStage<?> onBinary(WebSocket socket, ByteBuffer part, boolean last) {
            byte[] bytes = new byte[part.remaining()];
            part.get(bytes);
            message.writeBytes(bytes);
            if (last) {
                pass("message", Base64.getEncoder().encodeToString(message.toByteArray()));
                message.reset();
            }
            return null;
        }

        @Override
        public @Nullable CompletionStage<?> onClose(WebSocket socket, int code, String reason) {
            close(id);
            return null;
        }

        @Override
        public void onError(WebSocket socket, Throwable failure) {
            close(id);
        }

        private void pass(String event, String data) {
            if (sockets.containsKey(id)) {
                listener.hear(id, event, data);
            }
        }
    }
}

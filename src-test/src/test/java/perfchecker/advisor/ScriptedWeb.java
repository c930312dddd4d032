package perfchecker.advisor;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// An HTTP server on the loopback interface, which answers as a test tells it to.
final class ScriptedWeb implements AutoCloseable {
    final List<Received> received = new CopyOnWriteArrayList<>();

    private final HttpServer server;
    private volatile Script script = _ -> new Answer(500, "No script");

    record Received(String method, String path, Headers headers, JsonNode body) {}

    record Answer(int status, String body) {
        static final Answer NEVER = new Answer(0, "");
    }

    interface Script {
        Answer answer(Received request) throws IOException;
    }

    ScriptedWeb() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::handle);
        server.start();
    }

    void follows(Script next) {
        script = next;
    }

    void answers(int status, String body) {
        follows(_ -> new Answer(status, body));
    }

    /// Answers as Chat Completions does.
    void completes(String text) {
        answers(200, completion(text));
    }

    static String completion(String text) {
        ObjectNode answer = Json.object().set("usage", Json.object().put("total_tokens", 7));
        answer.putArray("choices")
                .addObject()
                .put("finish_reason", "stop")
                .putObject("message")
                .put("content", text);
        return CanonicalJson.write(answer);
    }

    String address(String path) {
        return "http://localhost:" + server.getAddress().getPort() + path;
    }

    /// An advisor file for this server.
    ObjectNode document(String protocol) {
        String path = Map.of("ollama", "/api/chat", "mcp_http", "/mcp").getOrDefault(protocol, "/v1/chat/completions");
        return Json.object().put("protocol", protocol).put("endpoint", address(path));
    }

    private void handle(HttpExchange exchange) throws IOException {
        byte[] body = exchange.getRequestBody().readAllBytes();
        var request = new Received(
                exchange.getRequestMethod(),
                exchange.getRequestURI().getPath(),
                exchange.getRequestHeaders(),
                body.length == 0 ? Json.object() : Json.parse(body, "A request"));
        received.add(request);
        Answer answer = script.answer(request);
        if (answer.equals(Answer.NEVER)) {
            return;
        }
        try (exchange) {
            exchange.getResponseHeaders().add("Content-Type", "application/json");
            exchange.getResponseHeaders().add("Location", address("/moved"));
            exchange.sendResponseHeaders(answer.status, answer.body.isEmpty() ? -1 : 0);
            if (!answer.body.isEmpty()) {
                exchange.getResponseBody().write(answer.body.getBytes(UTF_8));
            }
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}

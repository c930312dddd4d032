package perfchecker.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/// Talks JSON-RPC to a process, a line a message.
final class McpPeer implements AutoCloseable {
    final Process process;
    final List<String> progress = new ArrayList<>();
    private final BufferedReader from;
    private final Writer to;
    private int lastId;

    McpPeer(ProcessBuilder command) throws IOException {
        process = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        from = process.inputReader(UTF_8);
        to = process.outputWriter(UTF_8);
    }

    /// The result, or else the error. An answer to any other request fails the test.
    JsonNode request(String method, Map<String, ?> params) throws IOException {
        return answerTo(start(method, params));
    }

    private int start(String method, Map<String, ?> params) throws IOException {
        send(Map.of("jsonrpc", "2.0", "id", ++lastId, "method", method, "params", params));
        return lastId;
    }

    int startCall(String tool, Map<String, ?> arguments) throws IOException {
        return start(
                "tools/call", Map.of("name", tool, "arguments", arguments, "_meta", Map.of("progressToken", lastId)));
    }

    JsonNode call(String tool, Map<String, ?> arguments) throws IOException {
        JsonNode result = answerTo(startCall(tool, arguments));
        assertThat(result.has("structuredContent")).as(result.toString()).isTrue();
        String text = result.at("/content/0/text").stringValue();
        assertThat(JsonMapper.shared().readTree(text).propertyNames())
                .isEqualTo(result.path("structuredContent").propertyNames());
        return result.path("structuredContent");
    }

    String refusal(String tool, Map<String, ?> arguments) throws IOException {
        JsonNode result = answerTo(startCall(tool, arguments));
        assertThat(result.path("isError").booleanValue(false))
                .as(result.toString())
                .isTrue();
        return result.at("/content/0/text").stringValue();
    }

    void cancel(int id) throws IOException {
        send(Map.of("jsonrpc", "2.0", "method", "notifications/cancelled", "params", Map.of("requestId", id)));
    }

    private void send(Map<String, ?> message) throws IOException {
        to.write(JsonMapper.shared().writeValueAsString(message) + "\n");
        to.flush();
    }

    private JsonNode answerTo(int id) throws IOException {
        while (true) {
            String line = from.readLine();
            assertThat(line).as("the next message").isNotNull();
            JsonNode message = JsonMapper.shared().readTree(line);
            if (message.has("id")) {
                assertThat(message.path("id").intValue()).isEqualTo(id);
                return message.has("result") ? message.path("result") : message.path("error");
            }
            progress.add(message.at("/params/message").stringValue());
        }
    }

    @Override
    public void close() throws IOException {
        to.close();
        process.onExit().join();
    }
}

package perfchecker.mcp.provider;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.advisor.Provider;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;

/// A stdio server's output, passed on a whole message at a time. It ends at a line that is too long or no message,
/// which the SDK would skip while the user waits for the timeout.
final class ServerOutput extends InputStream {
    private final InputStream source;
    private final CompletableFuture<Throwable> broken = new CompletableFuture<>();
    private ByteArrayInputStream current = new ByteArrayInputStream(new byte[0]);
    private boolean spoke;
    private volatile String banner = "";
    private volatile Consumer<String> onResult = _ -> {};

    ServerOutput(InputStream source) {
        this.source = new BufferedInputStream(source);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The action cannot fail.
    void whenBroken(Consumer<Throwable> action) {
        broken.thenAccept(action);
    }

    /// Tells the id of each result before it is passed on.
    void onResult(Consumer<String> listener) {
        onResult = listener;
    }

    boolean isSound() {
        return !broken.isDone();
    }

    /// How the server broke the protocol, unless it only ended.
    Optional<UserError> fault() {
        return broken.getNow(null) instanceof UserError fault ? Optional.of(fault) : Optional.empty();
    }

    /// The last line of text before the first message. Launchers print such lines, so they are let pass.
    String banner() {
        return banner;
    }

    void reject(UserError fault) {
        broken.complete(fault);
    }

    /// The next message, or null at the end.
    byte @Nullable [] nextMessage() {
        try {
            while (isSound()) {
                byte[] line = nextLine();
                String text = new String(line, UTF_8);
                if (!spoke && !text.stripLeading().startsWith("{")) {
                    banner = text.isBlank() ? banner : text;
                } else if (!text.isBlank()) {
                    JsonNode message = parse(line, text);
                    if (message.has("result")) {
                        onResult.accept(message.path("id").asString(""));
                    }
                    spoke = true;
                    return line;
                }
            }
        } catch (IOException | UserError e) {
            broken.complete(e);
        }
        return null;
    }

    private static JsonNode parse(byte[] line, String text) {
        JsonNode message;
        try {
            message = Json.parse(line, "A line");
        } catch (UserError _) {
            message = Json.object();
        }
        if (!message.has("jsonrpc") || Stream.of("method", "result", "error").noneMatch(message::has)) {
            throw new UserError("The server wrote a malformed message. Its logs belong on its error output."
                    + Failures.quote(text));
        }
        return message;
    }

    private byte[] nextLine() throws IOException {
        var line = new ByteArrayOutputStream();
        int next;
        do {
            next = source.read();
            if (next < 0) {
                throw new EOFException("the server closed its output");
            }
            if (line.size() > Provider.MOST_REPLY_BYTES) {
                throw Failures.oversized();
            }
            line.write(next);
        } while (next != '\n');
        return line.toByteArray();
    }

    @Override
    public int read() {
        return fill() ? current.read() : -1;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) {
        return fill() ? current.read(buffer, offset, length) : -1;
    }

    private boolean fill() {
        if (current.available() == 0) {
            byte[] message = nextMessage();
            if (message == null) {
                return false;
            }
            current = new ByteArrayInputStream(message);
        }
        return true;
    }
}

package perfchecker.core.bundle;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.function.Function;
import perfchecker.core.Sha256;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/// A cursor over the lines of a JSONL file that digests what it reads. It holds one buffer, never the file.
final class JsonLines {
    private static final int MAX_LINE_MIB = 16;
    private static final int MAX_LINE_BYTES = MAX_LINE_MIB << 20;

    private final Path file;
    private final InputStream in;
    private final MessageDigest digest = Sha256.newDigest();
    private byte[] buffer = new byte[1 << 18];
    private int position;
    private int endOfWholeLines;
    private int filled;
    private long lineNumber = 1;

    JsonLines(Path file, InputStream in) {
        this.file = file;
        this.in = in;
    }

    /// Moves past blank lines. When true, [#buffer] holds a whole line from [#position], with its line feed.
    boolean hasLine() throws IOException {
        while (position < endOfWholeLines || refill()) {
            switch (buffer[position]) {
                case '\n' -> continueAt(position + 1);
                case ' ', '\t', '\r' -> position++;
                default -> {
                    return true;
                }
            }
        }
        return false;
    }

    byte[] buffer() {
        return buffer;
    }

    int position() {
        return position;
    }

    int limit() {
        return endOfWholeLines;
    }

    /// Leaves the current line, which ends just before `next`.
    void continueAt(int next) {
        position = next;
        lineNumber++;
    }

    /// Gives `readObject` a parser at the start of the current line's object, then leaves the line.
    <T> T parseLine(Function<JsonParser, T> readObject) {
        int end = position;
        while (buffer[end] != '\n') {
            end++;
        }
        try (JsonParser parser = Json.parser(buffer, position, end)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw problem("a line must hold one JSON object.");
            }
            T result = readObject.apply(parser);
            Json.requireEnd(parser);
            continueAt(end + 1);
            return result;
        } catch (JacksonException e) {
            throw Json.invalid(file + ":" + lineNumber, e);
        }
    }

    UserError problem(String cause) {
        return new UserError(file + ":" + lineNumber + ": " + cause);
    }

    /// The digest of the file, once [#hasLine] is false.
    String sha256() {
        return HexFormat.of().formatHex(digest.digest());
    }

    private boolean refill() throws IOException {
        System.arraycopy(buffer, position, buffer, 0, filled - position);
        filled -= position;
        position = 0;
        endOfWholeLines = 0;
        while (endOfWholeLines == 0) {
            if (filled == buffer.length) {
                grow();
            }
            int count = in.read(buffer, filled, buffer.length - filled);
            if (count < 0) {
                return endLastLine();
            }
            digest.update(buffer, filled, count);
            endOfWholeLines = afterLastLineFeed(filled, filled + count);
            filled += count;
        }
        return true;
    }

    private void grow() {
        if (buffer.length > MAX_LINE_BYTES) {
            throw problem("the line is over the limit of " + MAX_LINE_MIB + " MiB.");
        }
        buffer = Arrays.copyOf(buffer, Math.min(buffer.length * 2, MAX_LINE_BYTES + 1));
    }

    /// Gives a last line the line feed that it lacks.
    private boolean endLastLine() {
        if (filled > 0) {
            buffer[filled++] = '\n';
            endOfWholeLines = filled;
        }
        return filled > 0;
    }

    private int afterLastLineFeed(int from, int to) {
        for (int index = to - 1; index >= from; index--) {
            if (buffer[index] == '\n') {
                return index + 1;
            }
        }
        return 0;
    }
}

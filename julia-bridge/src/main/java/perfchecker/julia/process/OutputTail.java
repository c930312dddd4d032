package perfchecker.julia.process;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.function.Consumer;

/// Drains a child's stream on a thread of its own, passes on its lines and keeps its end, in bounded memory.
public final class OutputTail {
    private static final int LONGEST_LINE = 4096;
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private final int capacity;
    private final Consumer<String> lines;
    private final StringBuilder tail = new StringBuilder();
    private final StringBuilder line = new StringBuilder();
    private final Thread reader;

    private OutputTail(InputStream stream, int capacity, Consumer<String> lines) {
        this.capacity = capacity;
        this.lines = lines;
        this.reader = Thread.ofPlatform().daemon().name("child output").unstarted(() -> drain(stream));
    }

    /// Starts reading.
    ///
    /// @param capacity how many of the last characters to keep
    /// @param lines receives each line; a very long one comes in pieces
    public static OutputTail follow(InputStream stream, int capacity, Consumer<String> lines) {
        var output = new OutputTail(stream, capacity, lines);
        output.reader.start();
        return output;
    }

    /// The end of the output of a process that has ended.
    public String finish() {
        try {
            reader.join(PATIENCE);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return kept();
    }

    private synchronized String kept() {
        return tail.substring(Math.max(0, tail.length() - capacity));
    }

    private synchronized void keep(char[] buffer, int length) {
        tail.append(buffer, 0, length);
        if (tail.length() > 2L * capacity) {
            tail.delete(0, tail.length() - capacity);
        }
    }

    private void drain(InputStream stream) {
        char[] buffer = new char[8192];
        try (var in = new InputStreamReader(stream, StandardCharsets.UTF_8)) {
            for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                keep(buffer, length);
                splitLines(buffer, length);
            }
        } catch (IOException e) {
            line.append(" [output ended: ").append(e.getMessage()).append(']');
        }
        if (!line.isEmpty()) {
            passLineOn();
        }
    }

    private void splitLines(char[] buffer, int length) {
        for (int i = 0; i < length; i++) {
            char next = buffer[i];
            if (next != '\n' && next != '\r') {
                line.append(next);
            }
            if (next == '\n' || (line.length() >= LONGEST_LINE && !Character.isHighSurrogate(next))) {
                passLineOn();
            }
        }
    }

    private void passLineOn() {
        lines.accept(line.toString());
        line.setLength(0);
    }
}

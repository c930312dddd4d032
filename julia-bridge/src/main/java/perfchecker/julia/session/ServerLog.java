package perfchecker.julia.session;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/// What a Pluto server prints, without its secret.
final class ServerLog {
    private static final int KEPT_LINES = 40;

    /// Long enough to tell from chance, and short enough to catch a secret that a logger has cut in two.
    private static final Pattern DIGITS = Pattern.compile("[0-9a-f]{8,}");

    private final String secret;
    private final Consumer<String> listener;
    private final Deque<String> last = new ArrayDeque<>();

    ServerLog(String secret, Consumer<String> listener) {
        this.secret = secret;
        this.listener = listener;
    }

    synchronized void add(String line) {
        if (line.isBlank()) {
            return;
        }
        String safe = DIGITS.matcher(line).replaceAll(run -> isSecret(run.group()) ? "[secret]" : run.group());
        last.addLast(safe);
        if (last.size() > KEPT_LINES) {
            last.removeFirst();
        }
        listener.accept(safe);
    }

    private boolean isSecret(String digits) {
        return IntStream.rangeClosed(8, secret.length())
                .anyMatch(end -> digits.contains(secret.substring(end - 8, end)));
    }

    /// The end of the log, to follow a message.
    synchronized String ending() {
        return last.isEmpty() ? "" : "\nThe end of its log:\n" + String.join("\n", last);
    }
}

package perfchecker.mcp.provider;

import io.modelcontextprotocol.modern.McpException;
import io.modelcontextprotocol.spec.McpError;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import perfchecker.core.UserError;
import perfchecker.core.report.Phrases;

/// Words for what goes wrong with any provider.
final class Failures {
    private static final int LONGEST_QUOTE = 400;
    private static final Pattern TOO_LARGE = Pattern.compile("exceeds (capacity|the maximum)|too large");

    private Failures() {}

    static UserError oversized() {
        return new UserError("The answer is over the limit of 1,000,000 bytes. Ask for a shorter one.");
    }

    static UserError unasked() {
        return new UserError("The server answered a request that was not made.");
    }

    /// A peer's own words, to end a message with; empty if it said nothing.
    static String quote(String words) {
        String line = Phrases.oneLine(words).strip();
        return line.isEmpty() ? "" : " It said: " + Phrases.cut(line, LONGEST_QUOTE);
    }

    /// The last words of a program, where its error is.
    static String quoteEnd(String words) {
        return quote(words.substring(Math.max(0, words.length() - LONGEST_QUOTE)));
    }

    static List<Throwable> chain(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).toList();
    }

    static UserError explain(Throwable failure, String peer, UnaryOperator<String> censor) {
        for (Throwable cause : chain(failure)) {
            String message = censor.apply(Objects.toString(cause.getMessage(), ""));
            if (cause instanceof UserError known) {
                return known;
            }
            if (cause instanceof McpSession.ToolFailure failed) {
                return new UserError("The tool `" + failed.tool() + "` failed." + quote(message));
            }
            if (cause instanceof McpError || cause instanceof McpException) {
                return new UserError(peer + " refused the request." + quote(message));
            }
        }
        Throwable root = chain(failure).getLast();
        String detail =
                censor.apply(Objects.toString(root.getMessage(), root.getClass().getSimpleName()));
        if (TOO_LARGE.matcher(detail).find()) {
            return oversized();
        }
        return new UserError("The answer of " + peer + " is malformed or broke off: "
                + Phrases.cut(Phrases.oneLine(detail), LONGEST_QUOTE));
    }
}

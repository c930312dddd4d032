package perfchecker.core.report;

import java.util.regex.Pattern;

/// Puts a user's text into XML or HTML so that it stays text.
final class Markup {
    private static final Pattern FORBIDDEN =
            Pattern.compile("[^\\t\\n\\r\\x{20}-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

    private Markup() {}

    /// Escapes markup and quotes, and replaces the characters that XML 1.0 cannot hold in any form.
    static String text(String value) {
        return FORBIDDEN
                .matcher(value)
                .replaceAll("\uFFFD")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}

package perfchecker.core.json;

import java.util.Locale;

/// Pieces of TOML, for files whose layout people read and edit.
public final class TomlText {
    private TomlText() {}

    /// Any text as a basic string, which also serves as a key.
    public static String quote(String text) {
        var quoted = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '"' || c == '\\') {
                quoted.append('\\').append(c);
            } else if (Character.isISOControl(c)) {
                quoted.append(String.format(Locale.ROOT, "\\u%04X", (int) c));
            } else {
                quoted.append(c);
            }
        }
        return quoted.append('"').toString();
    }

    /// The line ending that a document uses.
    public static String lineEnding(String document) {
        return document.contains("\r\n") ? "\r\n" : "\n";
    }

    /// A document followed by a blank line and `block`, in the document's own line endings.
    public static String append(String document, String block) {
        String gap = document.isEmpty() ? "" : document.endsWith("\n") ? "\n" : "\n\n";
        return document + (gap + block).replace("\n", lineEnding(document));
    }
}

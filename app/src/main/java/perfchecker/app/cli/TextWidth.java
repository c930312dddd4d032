package perfchecker.app.cli;

/// How many cells of a terminal a text fills. Julia names often have combining accents, as in `x̄`.
final class TextWidth {
    private TextWidth() {}

    static int of(String text) {
        return text.codePoints().map(TextWidth::cells).sum();
    }

    /// The longest beginning of a text that fits.
    static String cut(String text, int width) {
        var kept = new StringBuilder();
        int used = 0;
        for (int codePoint : text.codePoints().toArray()) {
            used += cells(codePoint);
            if (used > width) {
                break;
            }
            kept.appendCodePoint(codePoint);
        }
        return kept.toString();
    }

    private static int cells(int codePoint) {
        if (codePoint < 128) {
            return 1;
        }
        if (Character.getType(codePoint) == Character.NON_SPACING_MARK) {
            return 0;
        }
        return switch (Character.UnicodeScript.of(codePoint)) {
            case HAN, HANGUL, HIRAGANA, KATAKANA -> 2;
            default -> Character.isEmojiPresentation(codePoint) ? 2 : 1;
        };
    }
}

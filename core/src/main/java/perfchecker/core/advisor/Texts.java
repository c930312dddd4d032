package perfchecker.core.advisor;

import java.util.Locale;
import perfchecker.core.UserError;

/// Limits on texts, which count code points.
final class Texts {
    private Texts() {}

    static int length(String text) {
        return text.codePointCount(0, text.length());
    }

    /// An error begins with `what`.
    static String within(String text, int most, String what) {
        if (length(text) > most) {
            throw new UserError(String.format(
                    Locale.ROOT, "%s has %,d characters, which is over the limit of %,d.", what, length(text), most));
        }
        return text;
    }

    static String required(String text, int most, String what) {
        if (text.isBlank()) {
            throw new UserError(what + " is empty.");
        }
        return within(text, most, what);
    }
}

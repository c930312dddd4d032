package perfchecker.app.window.ui;

import java.math.BigDecimal;
import perfchecker.core.UserError;
import perfchecker.core.report.Units;

/// Reads the numbers of a form. A wrong one is a [UserError] that names the field and what it takes.
public final class TypedNumbers {
    private TypedNumbers() {}

    /// Accepts a decimal comma and a trailing percent sign.
    public static BigDecimal decimal(String field, String text, double least, double most) {
        String bare = text.strip().replaceFirst("\\s*%$", "").replaceFirst(",(?!\\d{3}$)", ".");
        if (bare.matches("\\d+\\.?\\d*|\\.\\d+")) {
            var value = new BigDecimal(bare);
            if (value.doubleValue() >= least && value.doubleValue() <= most) {
                return value;
            }
        }
        throw refusal(field, text, "a number", least, most);
    }

    public static int whole(String field, String text, int least, int most) {
        if (text.strip().matches("\\d{1,9}")) {
            int value = Integer.parseInt(text.strip());
            if (value >= least && value <= most) {
                return value;
            }
        }
        throw refusal(field, text, "a whole number", least, most);
    }

    private static UserError refusal(String field, String text, String kind, double least, double most) {
        return new UserError("%s must be %s from %s to %s, not “%s”. Nothing was saved."
                .formatted(field, kind, Units.count(least), Units.count(most), text.strip()));
    }
}

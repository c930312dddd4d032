package perfchecker.core.json;

import java.math.BigDecimal;
import java.math.MathContext;

/// Spells a float as Julia prints it, which digests of canonical JSON depend on.
public final class JuliaFloat {
    private JuliaFloat() {}

    public static String format(double value) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException("JSON has no spelling for " + value);
        }
        double size = Math.abs(value);
        if (size == 0 || (size >= 1e-3 && size < 1e6)) {
            return Double.toString(value);
        }
        BigDecimal shortest = shortestDecimal(size);
        String sign = value < 0 ? "-" : "";
        if (size >= 1e-4 && size < 1e-3) {
            return sign + shortest.toPlainString();
        }
        String digits = shortest.unscaledValue().toString();
        int exponent = digits.length() - 1 - shortest.scale();
        return sign + digits.charAt(0) + "." + (digits.length() == 1 ? "0" : digits.substring(1)) + "e" + exponent;
    }

    private static BigDecimal shortestDecimal(double size) {
        if (size < Double.MIN_NORMAL) {
            // Java prints two digits where one would do: 4.9E-324 for Julia's 5.0e-324.
            BigDecimal oneDigit = new BigDecimal(size).round(new MathContext(1));
            if (oneDigit.doubleValue() == size) {
                return oneDigit;
            }
        }
        return BigDecimal.valueOf(size).stripTrailingZeros();
    }
}

package perfchecker.core.compare;

import java.util.Locale;
import perfchecker.core.json.Json;

/// One number that stands for a set of samples.
public enum Statistic {
    MEDIAN,
    MEAN,
    MINIMUM,
    MAXIMUM,
    P95,
    P99;

    public static Statistic named(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "min" -> MINIMUM;
            case "max" -> MAXIMUM;
            case String other -> Json.constant(Statistic.class, other, "The statistic");
        };
    }

    public String key() {
        return Json.key(this);
    }

    String definition() {
        return this == P95 || this == P99 ? "linear-r7/v1" : "exact/v1";
    }
}

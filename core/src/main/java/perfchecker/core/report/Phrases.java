package perfchecker.core.report;

import java.math.BigDecimal;
import java.time.Duration;
import perfchecker.core.judge.Estimate;
import perfchecker.core.judge.JudgedRevision;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.Shard;
import perfchecker.core.measure.Metric;

/// Phrases that the terminal and the report files share.
public final class Phrases {
    private static final int SHORT_HASH_LENGTH = 8;

    private Phrases() {}

    /// For example `+8.1% … +12.0%`.
    public static String interval(Estimate estimate) {
        if (estimate.exact()) {
            return "exact";
        }
        if (!Double.isFinite(estimate.high())) {
            return "unbounded";
        }
        return Units.change(estimate.low()) + " … " + Units.change(estimate.high());
    }

    /// For example `1.00 µs → 1.25 µs, +25.0% (+23.0% … +27.0%)`.
    public static String comparison(Metric metric, Estimate estimate) {
        return Units.of(metric, estimate.baseline()) + " → " + Units.of(metric, estimate.candidate()) + ", "
                + Units.change(estimate.ratio()) + " (" + interval(estimate) + ")";
    }

    public static String shortHash(JudgedRevision revision) {
        return revision.commit()
                .substring(0, Math.min(SHORT_HASH_LENGTH, revision.commit().length()));
    }

    /// What a revision's label stands for, such as `1a2b3c4d Tidy the parser`.
    public static String commit(JudgedRevision revision) {
        return revision.dirty()
                ? shortHash(revision) + " with uncommitted changes"
                : (shortHash(revision) + " " + revision.subject()).strip();
    }

    /// For example `Tolerance 5%, Julia 1.12.5, 12 s`.
    public static String conditions(Judgement judgement) {
        Shard shard = judgement.shard();
        String part = shard.equals(Shard.WHOLE) ? "" : ", shard " + shard.index() + "/" + shard.count();
        return "Tolerance " + percent(judgement.tolerance()) + ", Julia " + judgement.juliaVersion() + ", "
                + duration(judgement.elapsed()) + part;
    }

    /// A fraction with all its digits: 0.025 is `2.5%`.
    public static String percent(double fraction) {
        return BigDecimal.valueOf(fraction)
                        .movePointRight(2)
                        .stripTrailingZeros()
                        .toPlainString() + "%";
    }

    /// Whole seconds, rounded up, such as `12 s` or `3 min 5 s`.
    public static String duration(Duration duration) {
        long seconds = Math.ceilDiv(duration.toMillis(), 1000);
        return seconds < 100 ? seconds + " s" : seconds / 60 + " min " + seconds % 60 + " s";
    }

    /// At most `room` characters, of which the last is an ellipsis if some were cut.
    public static String cut(String text, int room) {
        if (text.length() <= room) {
            return text;
        }
        return room < 2 ? "" : text.substring(0, text.offsetByCodePoints(room, -1)) + "…";
    }

    /// Text whose URLs have lost their user and password.
    public static String withoutCredentials(String text) {
        return text.replaceAll("//[^/\\s]*@", "//");
    }

    /// A user's text on one line, without control characters that a terminal would obey.
    public static String oneLine(String text) {
        return text.replaceAll("\\e\\[[0-9;]*m", "").replaceAll("[\\p{Cc}\\u2028\\u2029]", " ");
    }
}

package perfchecker.app.cli;

import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import perfchecker.core.cases.Collector;
import perfchecker.core.judge.Shard;
import perfchecker.core.measure.Metric;
import perfchecker.core.settings.UserFolders;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/// Reads the values of options. A refusal says what would be accepted.
final class OptionValues {
    private static final Pattern NUMBER = Pattern.compile("(\\d{1,9}(\\.\\d*)?|\\.\\d+)([eE]-\\d)?");

    private OptionValues() {}

    static final class Tolerance implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            BigDecimal fraction = share(text);
            if (!text.endsWith("%") && fraction.compareTo(BigDecimal.ONE) >= 0) {
                String percent = fraction.movePointRight(2).toPlainString();
                throw new TypeConversionException("as a fraction, " + text + " would allow " + percent + "%. Write "
                        + text + "% or " + percent + "%, whichever you mean.");
            }
            return fraction.doubleValue();
        }
    }

    static final class Seconds implements ITypeConverter<Duration> {
        @Override
        public Duration convert(String text) {
            String examples = "Give a number of seconds above 0, such as 30.";
            long millis = number(text, examples).movePointRight(3).longValue();
            if (millis == 0) {
                throw refusal(text, "is no time at all. " + examples);
            }
            return Duration.ofMillis(millis);
        }
    }

    static final class Count implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (!text.matches("[1-9]\\d{0,5}")) {
                throw refusal(text, "is not a whole number from 1 to 999999.");
            }
            return Integer.valueOf(text);
        }
    }

    static final class ShardOfRun implements ITypeConverter<Shard> {
        private static final Pattern FORM = Pattern.compile("([1-9]\\d{0,5})/([1-9]\\d{0,5})");

        @Override
        public Shard convert(String text) {
            Matcher parts = FORM.matcher(text);
            if (!parts.matches() || Integer.parseInt(parts.group(1)) > Integer.parseInt(parts.group(2))) {
                throw refusal(text, "is not a shard. Give i/n with i from 1 to n, such as 2/4.");
            }
            return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
        }
    }

    static final class TimingCollector implements ITypeConverter<Collector> {
        @Override
        public Collector convert(String text) {
            return Arrays.stream(Collector.values())
                    .filter(collector ->
                            collector.takesTimings() && collector.key().equals(text))
                    .findFirst()
                    .orElseThrow(() -> refusal(text, "is not one of timer, benchmark and chairmark."));
        }
    }

    /// A metric by its name in reports, or by its title.
    static final class MetricName implements ITypeConverter<Metric> {
        @Override
        public Metric convert(String text) {
            return Arrays.stream(Metric.values())
                    .filter(metric ->
                            metric.key().equals(text) || metric.title().equalsIgnoreCase(text))
                    .findFirst()
                    .orElseThrow(() -> refusal(text, "is not one of time, memory and allocations."));
        }
    }

    /// A fraction, or a percentage.
    static BigDecimal share(String text) {
        String examples = "Give a fraction such as 0.05, or a percentage such as 5%.";
        return text.endsWith("%")
                ? number(text.substring(0, text.length() - 1).strip(), examples).movePointLeft(2)
                : number(text, examples);
    }

    /// An absolute path. Shells leave the `~` of `--root=~/x` as it is.
    static Path path(String text, Path workingDirectory) {
        if (text.isEmpty()) {
            throw new TypeConversionException("the path is empty.");
        }
        try {
            boolean inHome = text.equals("~") || text.startsWith("~/");
            return (inHome ? UserFolders.home().resolve("." + text.substring(1)) : workingDirectory.resolve(text))
                    .normalize();
        } catch (InvalidPathException e) {
            throw refusal(text, "is not a path: " + e.getReason() + ".");
        }
    }

    static Boolean flag(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "1", "yes", "on" -> true;
            case "false", "0", "no", "off" -> false;
            default -> throw refusal(text, "is neither true nor false.");
        };
    }

    private static BigDecimal number(String text, String examples) {
        if (!NUMBER.matcher(text).matches()) {
            throw refusal(text, "cannot be used. " + examples);
        }
        return new BigDecimal(text);
    }

    private static TypeConversionException refusal(String text, String reason) {
        return new TypeConversionException("'" + text + "' " + reason);
    }
}

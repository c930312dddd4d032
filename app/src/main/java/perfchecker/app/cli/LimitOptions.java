package perfchecker.app.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.compare.Limits;
import perfchecker.core.compare.Statistic;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/// What a comparison of saved samples goes by.
final class LimitOptions {
    @Option(
            names = "--limit",
            paramLabel = "METRIC=FRACTION",
            description = "How much worse a metric may get: julia.wall.time=0.05. May be repeated.")
    Map<String, String> limits = new LinkedHashMap<>();

    @Option(
            names = "--statistic",
            paramLabel = "METRIC=NAME",
            description = "median, mean, minimum, maximum, p95 or p99, for one metric. May be repeated.")
    Map<String, String> statistics = new LinkedHashMap<>();

    @Option(names = "--default-statistic", paramLabel = "NAME", description = "For the other metrics. Default: median.")
    String defaultStatistic = Statistic.MEDIAN.key();

    @Option(
            names = "--min-samples",
            paramLabel = "N",
            converter = OptionValues.Count.class,
            description = "The fewest samples on each side. Default: 1, and 10 for scenarios.")
    @Nullable
    Integer minSamples;

    Limits limits(int defaultMinSamples) {
        return new Limits(
                limits.entrySet().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey, limit -> fraction(limit.getKey(), limit.getValue()))),
                statistics.entrySet().stream()
                        .collect(Collectors.toMap(Map.Entry::getKey, named -> Statistic.named(named.getValue()))),
                Statistic.named(defaultStatistic),
                Objects.requireNonNullElse(minSamples, defaultMinSamples));
    }

    private static double fraction(String metric, String text) {
        try {
            return OptionValues.share(text).doubleValue();
        } catch (TypeConversionException e) {
            throw new UserError("The limit on " + metric + ": " + e.getMessage(), e);
        }
    }
}

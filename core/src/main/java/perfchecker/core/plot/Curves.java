package perfchecker.core.plot;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import perfchecker.core.compare.Distribution;
import perfchecker.core.compare.FeatureCurves;
import perfchecker.core.compare.Quantity;
import perfchecker.core.compare.Statistic;
import perfchecker.core.compare.VersionSeries;
import perfchecker.core.report.Units;

/// Lines over a row of targets, ready to draw. A value is NaN where a target has none.
///
/// @param format spells a value
/// @param readouts what to say about each target
public record Curves(
        String axisName, DoubleFunction<String> format, List<String> labels, List<Line> lines, List<String> readouts) {
    private static final double HEADROOM = 1.12;

    /// A value and its spread.
    public record Mark(double value, double low, double high) {
        static final Mark ABSENT = exact(Double.NaN);

        static Mark exact(double value) {
            return new Mark(value, value, value);
        }

        public boolean isAbsent() {
            return Double.isNaN(value);
        }
    }

    public record Line(String name, List<Mark> marks) {}

    /// The median of one metric, between its quartiles.
    public static Curves ofMetric(FeatureCurves feature, VersionSeries series) {
        Quantity quantity = series.quantity();
        List<Mark> marks = feature.slots().stream()
                .map(slot -> series.at(slot.label())
                        .map(VersionSeries.Point::values)
                        .map(values ->
                                new Mark(values.get(Statistic.MEDIAN), values.quantile(0.25), values.quantile(0.75)))
                        .orElse(Mark.ABSENT))
                .toList();
        return of(
                feature,
                quantity.title(),
                quantity::format,
                List.of(new Line("Median and middle half", marks)),
                slot -> series.at(slot.label())
                        .map(point -> describe(point.values(), quantity))
                        .orElse("not measured"));
    }

    private static String describe(Distribution values, Quantity quantity) {
        String median = quantity.format(values.get(Statistic.MEDIAN));
        return values.isSummed()
                ? median + " in all, over " + Units.count(values.rows()) + " sites"
                : "Median %s\nMiddle half %s to %s\nSamples: %s"
                        .formatted(
                                median,
                                quantity.format(values.quantile(0.25)),
                                quantity.format(values.quantile(0.75)),
                                Units.count(values.rows()));
    }

    /// Every metric as a multiple of its best value.
    public static Curves normalized(FeatureCurves feature) {
        DoubleFunction<String> times = ratio -> String.format(Locale.ROOT, "%.2f×", ratio);
        List<Line> lines = feature.series().stream()
                .map(series -> new Line(
                        series.quantity().title(),
                        feature.slots().stream()
                                .map(slot -> Mark.exact(FeatureCurves.normalized(series, slot.label())
                                        .orElse(Double.NaN)))
                                .toList()))
                .toList();
        return of(
                feature,
                "Minimum, over the best target's",
                times,
                lines,
                slot -> lines.stream()
                        .map(line -> {
                            Mark mark = line.marks.get(feature.slots().indexOf(slot));
                            return line.name + ": "
                                    + (mark.isAbsent() ? "no ratio, since the best is zero" : times.apply(mark.value));
                        })
                        .collect(Collectors.joining("\n")));
    }

    private static Curves of(
            FeatureCurves feature,
            String axisName,
            DoubleFunction<String> format,
            List<Line> lines,
            Function<FeatureCurves.Slot, String> readout) {
        List<String> readouts = feature.slots().stream()
                .map(slot -> slot.label() + "\n"
                        + (slot.absence().isEmpty()
                                ? readout.apply(slot)
                                : slot.absence().lines().findFirst().orElse("")))
                .toList();
        return new Curves(
                axisName,
                format,
                feature.slots().stream().map(FeatureCurves.Slot::label).toList(),
                lines,
                readouts);
    }

    /// Whether no line has a value for a target.
    public boolean isGap(int index) {
        return lines.stream().allMatch(line -> line.marks.get(index).isAbsent());
    }

    /// It includes zero, so that a small change looks small.
    public Span range() {
        DoubleSummaryStatistics seen = lines.stream()
                .flatMap(line -> line.marks.stream())
                .filter(mark -> !mark.isAbsent())
                .flatMapToDouble(mark -> DoubleStream.of(mark.low, mark.high))
                .summaryStatistics();
        return new Span(Math.min(0, seen.getMin() * HEADROOM), seen.getMax() > 0 ? seen.getMax() * HEADROOM : 1);
    }
}

package perfchecker.charts;

import io.fair_acc.chartfx.axes.spi.AxisRange;
import io.fair_acc.chartfx.axes.spi.DefaultNumericAxis;
import io.fair_acc.dataset.spi.fastutil.DoubleArrayList;
import java.util.List;
import java.util.stream.IntStream;

/// An axis with a place for each label. Where they do not all fit, it names every second, third and so on.
final class TargetAxis extends DefaultNumericAxis {
    private static final double CHARACTER_WIDTH = 7;

    private final List<String> labels;

    TargetAxis(List<String> labels) {
        super("Target", -0.5, labels.size() - 0.5, 1);
        this.labels = labels;
        setUnit(null);
        setAutoRanging(false);
        setMinorTickCount(0);
    }

    int indexAt(double place) {
        return Math.clamp(Math.round(place), 0, labels.size() - 1);
    }

    @Override
    public String getTickMarkLabel(double place) {
        return labels.get(indexAt(place));
    }

    @Override
    protected void calculateMajorTickValues(AxisRange range, DoubleArrayList ticks) {
        double widest = CHARACTER_WIDTH
                * (1 + labels.stream().mapToInt(String::length).max().orElse(0));
        int every = (int) Math.ceil(widest * labels.size() / Math.max(1, getLength()));
        IntStream.iterate(0, index -> index < labels.size(), index -> index + every)
                .forEach(ticks::add);
    }
}

package perfchecker.charts;

import io.fair_acc.chartfx.axes.spi.AxisRange;
import io.fair_acc.chartfx.axes.spi.DefaultNumericAxis;
import io.fair_acc.dataset.spi.fastutil.DoubleArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.function.DoubleFunction;
import perfchecker.core.plot.Span;
import perfchecker.core.plot.ValueScale;

/// A ChartFX axis over the places of a [ValueScale], with a few round ticks labelled in human units.
final class LabelledAxis extends DefaultNumericAxis {
    private final ValueScale scale;
    private final int parts;
    private final DoubleFunction<String> label;

    LabelledAxis(String name, ValueScale scale, int parts, DoubleFunction<String> label) {
        super(name, 0, 1, 1);
        this.scale = scale;
        this.parts = parts;
        this.label = label;
        setUnit(null);
        setAutoRanging(false);
        setMinorTickCount(0);
    }

    @Override
    public String getTickMarkLabel(double place) {
        double value = scale.value(place);
        // A logarithm does not give a round value back exactly.
        return value == 0 ? "0" : label.apply((float) value);
    }

    /// Ticks closer than a label's last digit would repeat it, so only the first of them stays.
    @Override
    protected void calculateMajorTickValues(AxisRange range, DoubleArrayList ticks) {
        var labels = new HashSet<String>();
        Arrays.stream(scale.ticks(new Span(range.getLowerBound(), range.getUpperBound()), parts))
                .filter(place -> scale.value(place) >= 0 && labels.add(getTickMarkLabel(place)))
                .forEach(ticks::add);
    }
}

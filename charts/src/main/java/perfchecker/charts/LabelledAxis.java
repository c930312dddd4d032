package perfchecker.charts;

import io.fair_acc.chartfx.axes.spi.DefaultNumericAxis;
import java.util.function.DoubleFunction;

/// A ChartFX axis with few ticks, labelled in human units.
final class LabelledAxis extends DefaultNumericAxis {
    private final DoubleFunction<String> label;

    LabelledAxis(String name, int ticks, DoubleFunction<String> label) {
        super(name, 0, 1, 1);
        this.label = label;
        setUnit(null);
        setAutoRanging(false);
        setMinorTickCount(0);
        setMaxMajorTickLabelCount(ticks);
    }

    /// Ticks closer than the label's last digit would repeat a label, so only the first of them gets it.
    @Override
    public String getTickMarkLabel(double value) {
        double previous = value - getTickUnit();
        String text = label.apply(value);
        return value < 0 || (previous >= getMin() && text.equals(label.apply(previous))) ? "" : text;
    }
}

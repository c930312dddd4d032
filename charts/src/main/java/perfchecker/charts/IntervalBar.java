package perfchecker.charts;

import javafx.scene.AccessibleRole;
import javafx.scene.layout.Region;
import perfchecker.core.judge.Estimate;
import perfchecker.core.plot.RatioScale;

/// A ratio and its interval, drawn over the band of changes that do not count.
/// Its colour is the looked-up colour `-color-verdict`.
public final class IntervalBar extends Region {
    private static final double DOT_RADIUS = 4;
    private static final double BAR_HEIGHT = 4;

    private final Region band = ChartStyle.styled(new Region(), "band");
    private final Region unchanged = ChartStyle.styled(new Region(), "unchanged");
    private final Region stem = ChartStyle.styled(new Region(), "stem");
    private final Region interval = ChartStyle.styled(new Region(), "interval");
    private final Region dot = ChartStyle.styled(new Region(), "dot");
    private final Estimate estimate;
    private final RatioScale scale;

    public IntervalBar(Estimate estimate, double tolerance) {
        this.estimate = estimate;
        this.scale = new RatioScale(tolerance);
        getStyleClass().add("interval-bar");
        getChildren().addAll(band, unchanged, stem, interval, dot);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
    }

    @Override
    protected void layoutChildren() {
        double middle = getHeight() / 2;
        double limit = 1 + scale.tolerance();
        band.resizeRelocate(x(1 / limit), 0, x(limit) - x(1 / limit), getHeight());
        unchanged.resizeRelocate(x(1), 0, 1, getHeight());
        double place = x(estimate.ratio());
        stem.resizeRelocate(Math.min(x(1), place), middle - 0.5, Math.abs(place - x(1)), 1);
        double start = x(estimate.low());
        interval.resizeRelocate(start, middle - BAR_HEIGHT / 2, x(estimate.high()) - start, BAR_HEIGHT);
        dot.resizeRelocate(place - DOT_RADIUS, middle - DOT_RADIUS, 2 * DOT_RADIUS, 2 * DOT_RADIUS);
    }

    private double x(double ratio) {
        return snapPositionX(DOT_RADIUS + scale.position(ratio) * (getWidth() - 2 * DOT_RADIUS));
    }
}

package perfchecker.charts;

import io.fair_acc.chartfx.renderer.spi.AbstractRendererXY;
import io.fair_acc.chartfx.ui.css.DataSetNode;
import io.fair_acc.dataset.DataSet;
import javafx.scene.canvas.GraphicsContext;

/// Draws a histogram as a translucent area under its outline, so that one series shows through the other.
/// A data set holds each bin's left edge and height, and a last point for the right edge.
final class StepAreaRenderer extends AbstractRendererXY<StepAreaRenderer> {
    private static final double FILL_OPACITY = 0.28;

    @Override
    protected void render(GraphicsContext graphics, DataSet bins, DataSetNode style) {
        double floor = yAxis.getDisplayPosition(0);
        double previous = floor;
        graphics.save();
        graphics.beginPath();
        for (int bin = 0; bin < bins.getDataCount(); bin++) {
            double x = xAxis.getDisplayPosition(bins.get(DataSet.DIM_X, bin));
            double y = yAxis.getDisplayPosition(bins.get(DataSet.DIM_Y, bin));
            if (bin == 0) {
                graphics.moveTo(x, floor);
            }
            graphics.lineTo(x, previous);
            graphics.lineTo(x, y);
            previous = y;
        }
        graphics.setStroke(style.getLineColor());
        graphics.setLineWidth(style.getLineWidth());
        graphics.setLineDashes(style.getLineDashes());
        graphics.stroke();
        graphics.setFill(style.getLineColor());
        graphics.setGlobalAlpha(FILL_OPACITY);
        graphics.fill();
        graphics.restore();
    }

    @Override
    protected StepAreaRenderer getThis() {
        return this;
    }
}

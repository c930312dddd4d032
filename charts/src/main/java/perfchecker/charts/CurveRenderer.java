package perfchecker.charts;

import io.fair_acc.chartfx.renderer.spi.AbstractRendererXY;
import io.fair_acc.chartfx.ui.css.DataSetNode;
import io.fair_acc.dataset.DataSet;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import perfchecker.core.plot.Curves;

/// Draws each line's values as dots on their spread, joined where they are neighbours.
final class CurveRenderer extends AbstractRendererXY<CurveRenderer> {
    static final int STYLES = 4;

    private static final double[][] DASHES = {{}, {6, 4}, {2, 4}, {10, 4, 2, 4}};
    private static final double RADIUS = 3.5;
    private static final double SPREAD_WIDTH = 10;
    private static final double SPREAD_OPACITY = 0.3;
    private static final double CROSS_HEIGHT = 12;

    private final Curves curves;

    CurveRenderer(Curves curves) {
        this.curves = curves;
    }

    /// Lines differ in more than their colour.
    static double[] dashes(int line) {
        return DASHES[line % STYLES];
    }

    @Override
    protected void render(GraphicsContext graphics, DataSet placeholder, DataSetNode style) {
        List<Curves.Mark> marks = curves.lines().get(style.getLocalIndex()).marks();
        graphics.save();
        graphics.setStroke(style.getLineColor());
        graphics.setFill(style.getLineColor());
        graphics.setLineWidth(style.getLineWidth());
        for (int index = 0; index < marks.size(); index++) {
            double x = xAxis.getDisplayPosition(index);
            Curves.Mark mark = marks.get(index);
            if (!mark.isAbsent()) {
                drawMark(graphics, x, mark);
                if (index > 0 && !marks.get(index - 1).isAbsent()) {
                    graphics.setLineDashes(dashes(style.getLocalIndex()));
                    graphics.strokeLine(
                            xAxis.getDisplayPosition(index - 1),
                            y(marks.get(index - 1).value()),
                            x,
                            y(mark.value()));
                }
            } else if (style.getLocalIndex() == 0 && curves.isGap(index)) {
                drawCross(graphics, x, y(curves.range().low()) - CROSS_HEIGHT);
            }
        }
        graphics.restore();
    }

    private void drawMark(GraphicsContext graphics, double x, Curves.Mark mark) {
        graphics.setGlobalAlpha(SPREAD_OPACITY);
        graphics.fillRect(x - SPREAD_WIDTH / 2, y(mark.high()), SPREAD_WIDTH, y(mark.low()) - y(mark.high()));
        graphics.setGlobalAlpha(1);
        graphics.fillOval(x - RADIUS, y(mark.value()) - RADIUS, 2 * RADIUS, 2 * RADIUS);
    }

    private static void drawCross(GraphicsContext graphics, double x, double y) {
        graphics.setLineDashes();
        graphics.strokeLine(x - RADIUS, y - RADIUS, x + RADIUS, y + RADIUS);
        graphics.strokeLine(x - RADIUS, y + RADIUS, x + RADIUS, y - RADIUS);
    }

    private double y(double value) {
        return yAxis.getDisplayPosition(value);
    }

    @Override
    protected CurveRenderer getThis() {
        return this;
    }
}

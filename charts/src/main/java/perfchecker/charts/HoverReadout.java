package perfchecker.charts;

import io.fair_acc.chartfx.axes.Axis;
import io.fair_acc.chartfx.plugins.ChartPlugin;
import java.util.function.DoubleFunction;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.shape.Line;

/// Shows a line under the pointer and a label that describes that place on the x axis.
final class HoverReadout extends ChartPlugin {
    private static final double GAP = 12;

    private final Label label = ChartStyle.styled(new Label(), "readout");
    private final Line line = ChartStyle.styled(new Line(), "readout-line");
    private final Axis axis;
    private final DoubleFunction<String> describe;

    HoverReadout(Axis axis, DoubleFunction<String> describe) {
        this.axis = axis;
        this.describe = describe;
        label.setManaged(false);
        label.setMouseTransparent(true);
        line.setManaged(false);
        line.setMouseTransparent(true);
        getChartChildren().addAll(line, label);
        setShown(false);
        registerInputEventHandler(MouseEvent.MOUSE_MOVED, this::follow);
        registerInputEventHandler(MouseEvent.MOUSE_EXITED, _ -> setShown(false));
        registerInputEventHandler(MouseEvent.MOUSE_PRESSED, _ -> setShown(false));
        registerInputEventHandler(ScrollEvent.SCROLL, _ -> setShown(false));
    }

    private void follow(MouseEvent event) {
        double x = getLocationInPlotArea(event).getX();
        label.setText(isMouseEventWithinCanvas(event) ? describe.apply(axis.getValueForDisplay(x)) : "");
        setShown(!label.getText().isEmpty());
        label.applyCss();
        label.autosize();
        Canvas canvas = getChart().getCanvas();
        boolean fitsRight = x + GAP + label.getWidth() < canvas.getWidth();
        label.relocate(fitsRight ? x + GAP : x - GAP - label.getWidth(), GAP / 2);
        line.setStartX(x);
        line.setEndX(x);
        line.setEndY(canvas.getHeight());
    }

    private void setShown(boolean shown) {
        label.setVisible(shown);
        line.setVisible(shown);
    }
}

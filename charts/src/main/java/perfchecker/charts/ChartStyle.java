package perfchecker.charts;

import io.fair_acc.chartfx.XYChart;
import io.fair_acc.chartfx.axes.Axis;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;

/// The colours and fonts of all plots, taken from the theme.
public final class ChartStyle {
    private ChartStyle() {}

    /// Add it to each scene that shows a plot.
    public static String stylesheet() {
        return Objects.requireNonNull(ChartStyle.class.getResource("charts.css"))
                .toExternalForm();
    }

    /// A chart without ChartFX's legend and tool bar.
    static XYChart plain(Axis x, Axis y) {
        var chart = new XYChart(x, y);
        chart.setLegendVisible(false);
        chart.getPlotArea().setTriggerDistance(0);
        // A canvas is an image already. JavaFX would keep the second one long after the chart has gone.
        Stream.of(chart.getCanvas(), x.getCanvas(), y.getCanvas()).forEach(canvas -> canvas.setCache(false));
        return chart;
    }

    static <T extends Node> T styled(T node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }
}

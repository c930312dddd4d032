package perfchecker.charts;

import io.fair_acc.chartfx.XYChart;
import io.fair_acc.dataset.spi.DoubleDataSet;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.shape.Line;
import perfchecker.core.plot.Curves;
import perfchecker.core.plot.ValueScale;

/// Values over a row of targets. A target without any keeps its place, and is marked with a cross.
public final class CurveChart extends BorderPane {
    public CurveChart(Curves curves) {
        var targets = new TargetAxis(curves.labels());
        var values = new LabelledAxis(curves.axisName(), ValueScale.LINEAR, 6, curves.format());
        values.set(curves.range().low(), curves.range().high());
        var renderer = new CurveRenderer(curves);
        curves.lines().forEach(line -> renderer.getDatasets().add(new DoubleDataSet(line.name()).add(0, 0)));
        renderer.getAxes().addAll(targets, values);

        XYChart chart = ChartStyle.plain(targets, values);
        chart.getRenderers().setAll(List.of(renderer));

        chart.getPlugins()
                .add(new HoverReadout(targets, place -> curves.readouts().get(targets.indexAt(place))));

        getStyleClass().addAll("value-chart", "curve-chart");
        setTop(legend(curves));
        setCenter(chart);
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText(curves.axisName() + ". " + String.join(". ", curves.readouts()));
    }

    private static HBox legend(Curves curves) {
        HBox legend = ChartStyle.styled(new HBox(), "legend");
        for (int index = 0; index < curves.lines().size(); index++) {
            Line sample = ChartStyle.styled(new Line(0, 0, 20, 0), "line-key", "line-" + index % CurveRenderer.STYLES);
            Arrays.stream(CurveRenderer.dashes(index)).forEach(sample.getStrokeDashArray()::add);
            legend.getChildren().add(new Label(curves.lines().get(index).name(), sample));
        }
        if (IntStream.range(0, curves.labels().size()).anyMatch(curves::isGap)) {
            legend.getChildren().add(new Label("×  Not measured: point at it for the reason"));
        }
        return legend;
    }
}

package perfchecker.app.window.runs;

import java.util.List;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.BorderPane;
import perfchecker.app.window.ui.Pickers;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Ui;
import perfchecker.charts.DistributionChart;
import perfchecker.core.compare.FeatureCurves;
import perfchecker.core.compare.VersionSeries;

/// The samples of any two targets of a series, at first the last two.
final class TargetDistributions extends BorderPane {
    TargetDistributions(FeatureCurves feature, VersionSeries series) {
        List<VersionSeries.Point> points = feature.slots().stream()
                .flatMap(slot -> series.at(slot.label()).stream())
                .toList();
        ComboBox<VersionSeries.Point> one = Pickers.box("First target", points, VersionSeries.Point::label);
        ComboBox<VersionSeries.Point> other = Pickers.box("Second target", points, VersionSeries.Point::label);
        one.getSelectionModel().select(Math.max(0, points.size() - 2));
        other.getSelectionModel().selectLast();
        Runnable draw =
                () -> setCenter(new DistributionChart(series.quantity(), side(one.getValue()), side(other.getValue())));
        one.valueProperty().subscribe(draw);
        other.valueProperty().subscribe(draw);
        draw.run();
        setTop(Ui.styled(Ui.row(Space.S, one, Ui.label("and"), other), "strip-of-controls"));
    }

    private static DistributionChart.Series side(VersionSeries.Point point) {
        return new DistributionChart.Series(point.label(), point.values().values());
    }
}

package perfchecker.charts;

import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import perfchecker.core.report.Units;

/// Names the two sides above their distributions.
final class SeriesLegend extends HBox {
    private final Label hint = ChartStyle.styled(new Label(), "caption");

    SeriesLegend(DistributionChart.Series baseline, DistributionChart.Series candidate, Runnable resetZoom) {
        var reset = ChartStyle.styled(new Button("Reset zoom"), "flat", "small");
        reset.setMinWidth(USE_PREF_SIZE);
        reset.setOnAction(_ -> resetZoom.run());
        hint.setMaxWidth(Double.MAX_VALUE);
        setHgrow(hint, Priority.ALWAYS);
        getChildren().addAll(key(baseline, "baseline"), key(candidate, "candidate"), hint, reset);
        getStyleClass().add("legend");
    }

    void setOutOfView(int samples) {
        hint.setText((samples == 0 ? "" : Units.count(samples) + " out of view · ") + "Drag or scroll to zoom");
    }

    private static Label key(DistributionChart.Series side, String styleClass) {
        var swatch = ChartStyle.styled(new Region(), "swatch", styleClass);
        return new Label(side.name() + " · " + Units.count(side.values().length) + " samples", swatch);
    }
}

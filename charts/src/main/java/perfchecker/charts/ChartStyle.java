package perfchecker.charts;

import java.util.Objects;
import javafx.scene.Node;

/// The colours and fonts of all plots, taken from the theme.
public final class ChartStyle {
    private ChartStyle() {}

    /// Add it to each scene that shows a plot.
    public static String stylesheet() {
        return Objects.requireNonNull(ChartStyle.class.getResource("charts.css"))
                .toExternalForm();
    }

    static <T extends Node> T styled(T node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }
}

package perfchecker.charts;

import java.util.List;
import java.util.stream.Collectors;
import javafx.geometry.Side;
import javafx.scene.chart.PieChart;
import perfchecker.core.profile.Site;
import perfchecker.core.report.Phrases;
import perfchecker.core.report.Units;

/// The shares of sites, clockwise from the top in the order of the legend.
public final class SitePie extends PieChart {
    private static final int LONGEST_NAME = 24;

    public SitePie(List<Site> sites) {
        double total = sites.stream().mapToDouble(Site::value).sum();
        for (Site slice : Site.slices(sites)) {
            String name = slice.frame().file().isEmpty()
                    ? slice.title()
                    : slice.title().substring(slice.title().lastIndexOf('/') + 1);
            getData()
                    .add(new Data(
                            Phrases.cut(name, LONGEST_NAME) + " " + Units.share(slice.value() / total), slice.value()));
        }
        setAnimated(false);
        setLabelsVisible(false);
        setLegendSide(Side.RIGHT);
        setStartAngle(90);
        setMinSize(0, 0);
        setAccessibleText(getData().stream().map(Data::getName).collect(Collectors.joining(", ")));
    }
}

package perfchecker.charts;

import io.fair_acc.chartfx.XYChart;
import io.fair_acc.chartfx.axes.AxisMode;
import io.fair_acc.chartfx.plugins.Zoomer;
import io.fair_acc.dataset.spi.DoubleDataSet;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.scene.AccessibleRole;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import perfchecker.core.compare.Quantity;
import perfchecker.core.plot.Histogram;
import perfchecker.core.plot.Span;
import perfchecker.core.plot.ValueScale;
import perfchecker.core.report.Units;

/// The samples of both sides as histograms. Zooming counts them again in finer bins.
public final class DistributionChart extends BorderPane {
    private static final int BINS = 64;
    private static final double HEADROOM = 1.12;
    private static final double KEY_ZOOM = 0.25;

    private final Quantity quantity;
    private final List<Series> series;
    private final ValueScale scale;
    private final List<double[]> places;
    private final Span bulk;
    private final LabelledAxis values;
    private final LabelledAxis shares = new LabelledAxis("Samples", ValueScale.LINEAR, 5, DistributionChart::percent);
    private final Zoomer zoomer = new Zoomer(AxisMode.X);
    private final StepAreaRenderer renderer = new StepAreaRenderer();
    private final SeriesLegend legend;
    private List<Histogram> histograms = List.of();
    private boolean rebinPending;

    /// The samples of one side.
    @SuppressWarnings("ArrayRecordComponent") // A column of Samples, which nobody changes.
    public record Series(String name, double[] values) {}

    public DistributionChart(Quantity quantity, Series baseline, Series candidate) {
        this.quantity = quantity;
        this.series = List.of(baseline, candidate);
        this.scale = ValueScale.fitting(baseline.values(), candidate.values());
        this.places = series.stream()
                .map(side -> Arrays.stream(side.values()).map(scale::place).toArray())
                .toList();
        this.bulk = Span.aroundBulk(places.getFirst(), places.getLast());
        this.legend = new SeriesLegend(baseline, candidate, this::resetZoom);
        String axisName = quantity.title() + " per evaluation" + (scale == ValueScale.LINEAR ? "" : ", logarithmic");
        this.values = new LabelledAxis(axisName, scale, 8, quantity::format);
        getStyleClass().add("value-chart");
        setTop(legend);
        setCenter(chart());
        values.set(bulk.low(), bulk.high());
        rebin();
        values.minProperty().addListener(_ -> rebinSoon());
        values.maxProperty().addListener(_ -> rebinSoon());
        setFocusTraversable(true);
        setOnKeyPressed(this::zoomByKey);
        setOnMousePressed(_ -> requestFocus());
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText("Distributions of " + baseline.name() + " and " + candidate.name());
        setAccessibleHelp("Plus and minus zoom, and zero resets");
    }

    /// The stretch of the axis on show.
    public Span shown() {
        return new Span(values.getMin(), values.getMax());
    }

    private XYChart chart() {
        XYChart chart = ChartStyle.plain(values, shares);
        series.forEach(side -> renderer.getDatasets().add(new DoubleDataSet(side.name())));
        renderer.getAxes().addAll(values, shares);
        chart.getRenderers().setAll(List.of(renderer));

        zoomer.setSliderVisible(false);
        zoomer.setAddButtonsToToolBar(false);
        chart.getPlugins().addAll(zoomer, new HoverReadout(values, this::describe));
        return chart;
    }

    private void resetZoom() {
        zoomer.clear();
        values.set(bulk.low(), bulk.high());
    }

    private void zoomByKey(KeyEvent event) {
        double step = shown().length() * KEY_ZOOM;
        switch (event.getCode()) {
            case PLUS, ADD, EQUALS -> values.set(values.getMin() + step, values.getMax() - step);
            case MINUS, SUBTRACT -> values.set(values.getMin() - 2 * step, values.getMax() + 2 * step);
            case LEFT -> values.set(values.getMin() - step, values.getMax() - step);
            case RIGHT -> values.set(values.getMin() + step, values.getMax() + step);
            case DIGIT0, NUMPAD0 -> resetZoom();
            default -> {
                return;
            }
        }
        event.consume();
    }

    /// A zoom moves the two ends one after the other.
    private void rebinSoon() {
        if (!rebinPending) {
            rebinPending = true;
            Platform.runLater(this::rebin);
        }
    }

    private void rebin() {
        rebinPending = false;
        histograms =
                places.stream().map(side -> new Histogram(side, shown(), BINS)).toList();
        double tallest = 0.01;
        for (int side = 0; side < series.size(); side++) {
            Histogram histogram = histograms.get(side);
            double[] edges =
                    IntStream.rangeClosed(0, BINS).mapToDouble(histogram::edge).toArray();
            double[] heights =
                    IntStream.range(0, BINS).mapToDouble(histogram::share).toArray();
            ((DoubleDataSet) renderer.getDatasets().get(side)).set(edges, Arrays.copyOf(heights, BINS + 1));
            tallest = Math.max(tallest, Arrays.stream(heights).max().orElseThrow());
        }
        shares.set(0, Math.min(1.05, tallest * HEADROOM));
        legend.setOutOfView(histograms.stream().mapToInt(Histogram::outside).sum());
    }

    private static String percent(double share) {
        return Units.count(Math.rint(share * 1000) / 10) + "%";
    }

    private String label(double place) {
        return quantity.format(Math.max(0, scale.value(place)));
    }

    private String describe(double place) {
        Histogram first = histograms.getFirst();
        OptionalInt found = first.binOf(place);
        if (found.isEmpty() || scale.value(place) < 0) {
            return "";
        }
        int bin = found.getAsInt();
        var lines = new StringJoiner("\n");
        lines.add(label(first.edge(bin)) + " to " + label(first.edge(bin + 1)));
        for (int side = 0; side < series.size(); side++) {
            Histogram histogram = histograms.get(side);
            lines.add("%s: %s (%s)"
                    .formatted(
                            series.get(side).name(), Units.count(histogram.count(bin)), percent(histogram.share(bin))));
        }
        return lines.toString();
    }
}

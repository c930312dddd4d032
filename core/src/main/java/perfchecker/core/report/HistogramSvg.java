package perfchecker.core.report;

import java.util.Arrays;
import java.util.stream.IntStream;
import perfchecker.core.compare.Quantity;
import perfchecker.core.plot.Histogram;
import perfchecker.core.plot.Span;

/// Draws the spread of samples as inline SVG. Pointing at a bar shows its range and count.
final class HistogramSvg {
    private static final int WIDTH = 520;
    private static final int HEIGHT = 220;
    private static final int TOP = 28;
    private static final int FLOOR = HEIGHT - 28;
    private static final int BINS = 40;
    private static final int BIN_WIDTH = WIDTH / BINS;

    private final Span span;
    private final Histogram histogram;
    private final Quantity quantity;
    private final int samples;

    HistogramSvg(double[] values, Quantity quantity) {
        // The bulk of equal values gets a margin of at least 1, which would dwarf a time in seconds.
        double scale = quantity.unit().equals("s") ? 1e9 : 1;
        double[] scaled = Arrays.stream(values).map(value -> value * scale).toArray();
        this.span = Span.aroundBulk(scaled);
        this.histogram = new Histogram(scaled, span, BINS);
        this.quantity = scale == 1 ? quantity : new Quantity(quantity.metric(), "ns");
        this.samples = values.length;
    }

    String draw() {
        String beyond = histogram.outside() == 0 ? "" : ", " + histogram.outside() + " beyond the right edge";
        var svg = new StringBuilder("<svg viewBox=\"0 0 " + WIDTH + " " + HEIGHT + "\" role=\"img\">")
                .append(text(0, 16, "start", quantity.title() + " of " + samples + " samples" + beyond));
        int tallest =
                Math.max(1, IntStream.range(0, BINS).map(histogram::count).max().orElse(0));
        for (int bin = 0; bin < BINS; bin++) {
            svg.append(bar(bin, Math.ceilDiv((FLOOR - TOP) * histogram.count(bin), tallest)));
        }
        return svg.append("<path class=\"grid\" d=\"M0 " + FLOOR + "H" + WIDTH + "\"/>")
                .append(text(0, HEIGHT - 8, "start", edge(0)))
                .append(text(WIDTH / 2, HEIGHT - 8, "middle", edge(BINS / 2)))
                .append(text(WIDTH, HEIGHT - 8, "end", quantity.format(span.high())))
                .append("</svg>")
                .toString();
    }

    private String bar(int bin, int height) {
        String readout = edge(bin) + " to " + edge(bin + 1) + ": " + histogram.count(bin);
        return height == 0
                ? ""
                : "<rect class=\"data\" x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\"><title>%s</title></rect>"
                        .formatted(bin * BIN_WIDTH, FLOOR - height, BIN_WIDTH - 3, height, Markup.text(readout));
    }

    private String edge(int bin) {
        return quantity.format(histogram.edge(bin));
    }

    private static String text(int x, int y, String anchor, String text) {
        return "<text x=\"%s\" y=\"%s\" text-anchor=\"%s\">%s</text>".formatted(x, y, anchor, Markup.text(text));
    }
}

package perfchecker.core.report;

import java.util.Locale;
import perfchecker.core.plot.Curves;
import perfchecker.core.plot.Span;
import perfchecker.core.plot.ValueScale;

/// Draws curves as inline SVG. Pointing at a target shows its readout.
record CurveSvg(Curves curves) {
    private static final int WIDTH = 520;
    private static final int HEIGHT = 220;
    private static final int LEFT = 72;
    private static final int TOP = 28;
    private static final int FLOOR = HEIGHT - 28;
    private static final int CHARACTER_WIDTH = 7;

    String draw() {
        var svg = new StringBuilder(element("<svg viewBox=\"0 0 %d %d\" role=\"img\">", WIDTH, HEIGHT));
        svg.append(element(
                "<text x=\"%d\" y=\"16\" font-weight=\"bold\">%s</text>", LEFT, Markup.text(curves.axisName())));
        Span range = curves.range();
        for (double tick : ValueScale.LINEAR.ticks(range, 4)) {
            svg.append(line("grid", LEFT, y(tick, range), WIDTH, y(tick, range)));
            svg.append(text(
                    LEFT - 8,
                    y(tick, range) + 4,
                    "end",
                    tick == 0 ? "0" : curves.format().apply(tick)));
        }
        int widest = curves.labels().stream().mapToInt(String::length).max().orElse(1);
        int every = (int) Math.ceil((widest + 1) * CHARACTER_WIDTH / slot());
        for (int index = 0; index < curves.labels().size(); index++) {
            svg.append("<g><title>" + Markup.text(curves.readouts().get(index)) + "</title>");
            svg.append(curves.isGap(index) ? text(x(index), FLOOR - 6, "middle", "×") : marks(index, range))
                    .append("</g>\n");
            if (index % every == 0) {
                svg.append(text(x(index), HEIGHT - 10, "middle", curves.labels().get(index)));
            }
        }
        return svg.append("</svg>\n").toString();
    }

    private String marks(int index, Span range) {
        var svg = new StringBuilder();
        for (Curves.Line line : curves.lines()) {
            Curves.Mark mark = line.marks().get(index);
            if (index > 0 && !line.marks().get(index - 1).isAbsent()) {
                svg.append(line(
                        "data",
                        x(index - 1),
                        y(line.marks().get(index - 1).value(), range),
                        x(index),
                        y(mark.value(), range)));
            }
            svg.append(line("spread", x(index), y(mark.low(), range), x(index), y(mark.high(), range)));
            svg.append(element(
                    "<circle class=\"data\" cx=\"%.1f\" cy=\"%.1f\" r=\"3\"/>", x(index), y(mark.value(), range)));
        }
        return svg.toString();
    }

    private static String line(String style, double fromX, double fromY, double toX, double toY) {
        return element(
                "<line class=\"%s\" x1=\"%.1f\" y1=\"%.1f\" x2=\"%.1f\" y2=\"%.1f\"/>", style, fromX, fromY, toX, toY);
    }

    private static String text(double x, double y, String anchor, String text) {
        return element("<text x=\"%.1f\" y=\"%.1f\" text-anchor=\"%s\">%s</text>", x, y, anchor, Markup.text(text));
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be core's only use of its library.
    private static String element(String template, Object... values) {
        return String.format(Locale.ROOT, template, values);
    }

    private double slot() {
        return (double) (WIDTH - LEFT) / curves.labels().size();
    }

    private double x(int index) {
        return LEFT + (index + 0.5) * slot();
    }

    private static double y(double value, Span range) {
        return FLOOR - range.fractionOf(value) * (FLOOR - TOP);
    }
}

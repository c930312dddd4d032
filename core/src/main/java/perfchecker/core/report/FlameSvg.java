package perfchecker.core.report;

import java.util.Locale;
import perfchecker.core.profile.CallProfile;
import perfchecker.core.profile.FlameColours;
import perfchecker.core.profile.Flames;
import perfchecker.core.profile.StackOptions;

/// Draws a flame graph as SVG without scripts. Pointing at a frame shows its cost.
public record FlameSvg(CallProfile profile) {
    private static final int WIDTH = 1100;
    private static final int ROW = 18;
    private static final int MOST_ROWS = 200;
    private static final double NARROWEST = 2;
    private static final double CHARACTER_WIDTH = 6.7;

    public String asFile() {
        return draw(" xmlns=\"http://www.w3.org/2000/svg\" style=\"background: white\"");
    }

    String inline() {
        return draw("");
    }

    private String draw(String attributes) {
        var flames = new Flames(new StackOptions(false, false, false, "").apply(profile.stacks()));
        int rows = Math.min(flames.depth(), MOST_ROWS);
        String heading = profile.title() + " · "
                + (profile.isEmpty()
                        ? profile.note()
                        : profile.quantity().format(flames.whole().high()));
        var svg = new StringBuilder(String.format(
                Locale.ROOT,
                "<svg%s viewBox=\"0 0 %d %d\" font-family=\"monospace\" font-size=\"11\">\n<text x=\"2\" y=\"13\">%s</text>\n",
                attributes,
                WIDTH,
                (rows + 1) * ROW,
                Markup.text(heading)));
        for (int level = 0; level < rows; level++) {
            for (Flames.Box box :
                    flames.row(level, flames.whole(), NARROWEST * flames.whole().high() / WIDTH)) {
                svg.append(box(flames, box, (level + 1) * ROW));
            }
        }
        return svg.append("</svg>\n").toString();
    }

    private String box(Flames flames, Flames.Box box, int y) {
        double total = flames.whole().high();
        double x = WIDTH * box.from() / total;
        double width = WIDTH * (box.to() - box.from()) / total;
        Flames.Node node = box.node();
        String name = node == null ? "" : flames.frame(node).function();
        String readout = node == null
                ? "Frames too narrow to draw"
                : name + " " + flames.frame(node).file() + "\n" + profile.describe(box.to() - box.from(), total);
        return String.format(
                Locale.ROOT,
                "<g><title>%s</title><rect x=\"%.1f\" y=\"%d\" width=\"%.1f\" height=\"%d\" fill=\"#%06x\"/><text x=\"%.1f\" y=\"%d\" style=\"fill: #1f2328\">%s</text></g>\n",
                Markup.text(readout),
                x,
                y,
                width - 0.5,
                ROW - 1,
                node == null
                        ? FlameColours.NEUTRAL
                        : FlameColours.PACKAGE.of(flames, node).rgb(),
                x + 3,
                y + 13,
                Markup.text(Phrases.cut(name, (int) ((width - 6) / CHARACTER_WIDTH))));
    }
}

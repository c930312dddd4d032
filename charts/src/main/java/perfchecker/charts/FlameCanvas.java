package perfchecker.charts;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import org.jspecify.annotations.Nullable;
import perfchecker.core.plot.Span;
import perfchecker.core.profile.FlameColours;
import perfchecker.core.profile.Flames;
import perfchecker.core.profile.Frame;
import perfchecker.core.report.Phrases;

/// Paints the rows of a flame graph that are in view, at most once a pulse.
final class FlameCanvas extends Pane {
    static final double ROW_HEIGHT = 19;

    /// In pixels. Narrower frames are painted together with their neighbours.
    static final double GRAIN = 3;

    private static final double CHARACTER_WIDTH = 6.65;
    private static final Color INK = Color.web("#1f2328");
    private static final Color DENSE = Color.web("#8c959f");
    private static final Color MATCH = Color.web("#f7c948");
    private static final Color DIMMED = Color.web("#e6eaef");

    private final Flames flames;
    private final DoubleUnaryOperator rowHeightFor;
    private final Canvas canvas = new Canvas();
    private final Font font = Font.font("JetBrains Mono", 11);
    private final Map<Integer, FlameColours.Paint> paintByFrame = new HashMap<>();
    private Span view;
    private double scrolled;
    private FlameColours colours = FlameColours.PACKAGE;
    private boolean @Nullable [] matches;
    private Optional<Flames.Node> selected = Optional.empty();
    private boolean stale = true;

    /// `rowHeightFor` is given the height of the whole.
    FlameCanvas(Flames flames, DoubleUnaryOperator rowHeightFor) {
        this.flames = flames;
        this.rowHeightFor = rowHeightFor;
        this.view = flames.whole();
        canvas.setManaged(false);
        getChildren().add(canvas);
        setMinSize(0, 0);
    }

    Span view() {
        return view;
    }

    void setView(Span shown) {
        view = shown;
        repaint();
    }

    void setColours(FlameColours scheme) {
        if (colours != scheme) {
            paintByFrame.clear();
        }
        colours = scheme;
        repaint();
    }

    void setMatches(boolean @Nullable [] marks) {
        matches = marks;
        repaint();
    }

    void setSelected(Optional<Flames.Node> node) {
        selected = node;
        repaint();
    }

    void scrollBy(double pixels) {
        scrolled = Math.clamp(scrolled + pixels, 0, Math.max(0, flames.depth() * rowHeight() - getHeight()));
        repaint();
    }

    void reveal(int level) {
        double top = level * rowHeight();
        scrollBy(top < scrolled ? top - scrolled : Math.max(0, top + rowHeight() - scrolled - getHeight()));
    }

    Optional<Flames.Node> nodeAt(double x, double y) {
        return flames.at((int) ((y + scrolled) / rowHeight()), view.low() + view.length() * x / getWidth());
    }

    private double rowHeight() {
        return rowHeightFor.applyAsDouble(getHeight());
    }

    private void repaint() {
        stale = true;
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        if (stale || canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
            stale = false;
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            paint(canvas.getGraphicsContext2D());
        }
    }

    private void paint(GraphicsContext graphics) {
        graphics.clearRect(0, 0, getWidth(), getHeight());
        graphics.setFont(font);
        double grain = GRAIN * view.length() / Math.max(1, getWidth());
        for (int level = (int) (scrolled / rowHeight());
                level < flames.depth() && level * rowHeight() < scrolled + getHeight();
                level++) {
            for (Flames.Box box : flames.row(level, view, grain)) {
                paint(graphics, box, Math.rint(level * rowHeight() - scrolled));
            }
        }
    }

    private void paint(GraphicsContext graphics, Flames.Box box, double y) {
        double left = Math.rint(Math.max(0, view.fractionOf(box.from())) * getWidth());
        double width = Math.max(1, Math.rint(Math.min(1, view.fractionOf(box.to())) * getWidth()) - left - 1);
        double height = Math.max(1, Math.rint(rowHeight()) - 1);
        Flames.Node node = box.node();
        if (node == null) {
            graphics.setFill(DENSE);
            graphics.fillRect(left, y, width, height);
            return;
        }
        FlameColours.Paint paint = colours == FlameColours.CHANGE
                ? colours.of(flames, node)
                : paintByFrame.computeIfAbsent(flames.frameId(node), _ -> colours.of(flames, node));
        boolean dimmed = matches != null && !matches[flames.frameId(node)];
        Color lit = matches == null ? colour(paint.rgb()) : MATCH;
        graphics.setFill(dimmed ? DIMMED : lit);
        graphics.fillRect(left, y, width, height);
        int room = (int) ((width - 6) / CHARACTER_WIDTH);
        if (rowHeight() == ROW_HEIGHT && room >= 3) {
            Frame frame = flames.frame(node);
            graphics.setFill(dimmed ? DENSE : INK);
            graphics.fillText(
                    Phrases.cut(paint.sign() + frame.function() + (frame.line() > 0 ? ":" + frame.line() : ""), room),
                    left + 3,
                    y + 13);
        }
        if (selected.filter(node::equals).isPresent()) {
            graphics.setStroke(INK);
            graphics.setLineWidth(2);
            graphics.strokeRect(left + 1, y + 1, width - 2, height - 2);
        }
    }

    private static Color colour(int rgb) {
        return Color.rgb(rgb >> 16, (rgb >> 8) & 0xFF, rgb & 0xFF);
    }
}

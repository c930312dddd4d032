package perfchecker.charts;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import perfchecker.core.bisect.Bisection;
import perfchecker.core.bisect.Bisection.Probe;
import perfchecker.core.plot.Span;
import perfchecker.core.plot.ValueScale;
import perfchecker.core.report.Units;
import perfchecker.core.source.Commit;

/// The commits of a search from old to new: those that are still suspect are shaded, and those that were
/// tried have a point at their ratio to the good commit.
public final class BisectionChart extends Region {
    private static final double LEFT = 64;
    private static final double RIGHT = 16;
    private static final double TOP = 12;
    private static final double BOTTOM = 28;
    private static final double LABEL_WIDTH = 88;
    private static final double LABEL_HEIGHT = 18;
    private static final double RADIUS = 5;

    private final Group drawing = new Group();
    private @Nullable Bisection bisection;
    private boolean stale;

    public BisectionChart() {
        getStyleClass().add("bisection-chart");
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        drawing.setManaged(false);
        drawing.setAutoSizeChildren(false);
        getChildren().add(drawing);
        layoutBoundsProperty().addListener((_, _, _) -> stale = true);
    }

    public void show(Bisection search) {
        bisection = search;
        stale = true;
        setAccessibleText("%d of %d commits tried, %d still suspect"
                .formatted(
                        search.probes().size(),
                        search.commits().size(),
                        search.suspects().size()));
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        if (stale && bisection != null && !bisection.commits().isEmpty()) {
            stale = false;
            drawing.getChildren().clear();
            Span ratios = ratioSpan(bisection);
            drawBands(bisection);
            drawAxes(bisection, ratios);
            drawProbes(bisection, ratios);
        }
    }

    private static Span ratioSpan(Bisection search) {
        DoubleSummaryStatistics seen = search.probes().stream()
                .map(Probe::ratio)
                .filter(ratio -> ratio != null && Double.isFinite(ratio))
                .collect(Collectors.summarizingDouble(Double::doubleValue));
        double low = Math.min(1, seen.getMin());
        double high = Math.max(1.1, seen.getMax());
        double margin = (high - low) * 0.15;
        return new Span(low - margin, high + margin);
    }

    private void drawBands(Bisection search) {
        Set<String> culprits = search.culprits().stream()
                .map(culprit -> culprit.commit().hash())
                .collect(Collectors.toSet());
        drawRuns(search, hash -> search.suspects().contains(hash) && !culprits.contains(hash), "suspect");
        drawRuns(search, culprits::contains, "culprit");
    }

    /// One rectangle for each run of neighbours, so that a long history stays a few shapes.
    private void drawRuns(Bisection search, Predicate<String> member, String styleClass) {
        List<Commit> commits = search.commits();
        int start = 0;
        for (int end = 0; end <= commits.size(); end++) {
            if (end == commits.size() || !member.test(commits.get(end).hash())) {
                if (end > start) {
                    double width = Math.max(2, (end - start) * slot(search));
                    add(new Rectangle(LEFT + start * slot(search), TOP, width, floor() - TOP), styleClass);
                }
                start = end + 1;
            }
        }
    }

    private void drawAxes(Bisection search, Span ratios) {
        drawLevel(1, ratios, "unchanged");
        Arrays.stream(ValueScale.LINEAR.ticks(ratios, 6))
                .filter(ratio -> ratio > 0 && Math.abs(y(ratio, ratios) - y(1, ratios)) >= LABEL_HEIGHT)
                .forEach(ratio -> drawLevel(ratio, ratios, "grid"));
        int every = (int) Math.ceil(LABEL_WIDTH / slot(search));
        for (int index = every / 2; index < search.commits().size(); index += every) {
            double left = x(index, search) - LABEL_WIDTH / 2;
            addLabel(search.commits().get(index).shortHash(), left, floor() + 6, LABEL_WIDTH, "commit-tick");
        }
    }

    private void drawLevel(double ratio, Span ratios, String styleClass) {
        double y = Math.rint(y(ratio, ratios)) + 0.5;
        add(new Line(LEFT, y, getWidth() - RIGHT, y), styleClass);
        addLabel(Units.change(ratio), 0, y - LABEL_HEIGHT / 2, LEFT - 8, "ratio-tick");
    }

    private void drawProbes(Bisection search, Span ratios) {
        var points =
                new TreeMap<Integer, Probe>(Map.of(0, new Probe(search.commits().getFirst(), 1.0, "")));
        search.probes().forEach(probe -> points.put(search.commits().indexOf(probe.commit()), probe));
        Polyline line = add(new Polyline(), "trend");
        points.tailMap(0).forEach((index, probe) -> {
            double x = x(index, search);
            Double ratio = probe.ratio();
            Node mark;
            if (ratio == null) {
                mark = addLabel("×", x - RADIUS * 2, floor() - LABEL_HEIGHT, RADIUS * 4, "skipped");
            } else {
                line.getPoints().addAll(x, y(ratio, ratios));
                mark = add(new Circle(x, y(ratio, ratios), RADIUS), "probe");
            }
            String result = ratio == null ? probe.note() : Units.change(ratio);
            Commit commit = probe.commit();
            Tooltip.install(mark, new Tooltip(commit.shortHash() + " " + commit.subject() + "\n" + result));
        });
    }

    private Label addLabel(String text, double x, double y, double width, String styleClass) {
        Label label = add(new Label(text), styleClass);
        label.resizeRelocate(x, y, width, LABEL_HEIGHT);
        label.applyCss();
        return label;
    }

    private <T extends Node> T add(T node, String styleClass) {
        drawing.getChildren().add(ChartStyle.styled(node, styleClass));
        node.applyCss();
        return node;
    }

    private double slot(Bisection search) {
        return Math.max(1, getWidth() - LEFT - RIGHT) / search.commits().size();
    }

    private double x(int index, Bisection search) {
        return LEFT + (index + 0.5) * slot(search);
    }

    private double y(double ratio, Span ratios) {
        return floor() - Math.min(1, ratios.fractionOf(ratio)) * (floor() - TOP);
    }

    private double floor() {
        return getHeight() - BOTTOM;
    }
}

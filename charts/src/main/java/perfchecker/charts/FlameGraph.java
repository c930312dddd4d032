package perfchecker.charts;

import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Insets;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import perfchecker.core.plot.Span;
import perfchecker.core.profile.FlameColours;
import perfchecker.core.profile.Flames;

/// A flame graph, root at the top, with a minimap above it and the path to the selection below.
public final class FlameGraph extends BorderPane {
    private static final double MINIMAP_HEIGHT = 28;
    private static final int MOST_CRUMBS = 5;
    private static final double ZOOM_STEP = 1.5;
    private static final double DEEPEST_ZOOM = 1e-9;

    public final ObjectProperty<Optional<Flames.Node>> selected = new SimpleObjectProperty<>(Optional.empty());

    private final Flames flames;
    private final Function<Flames.Node, String> describe;
    private final FlameCanvas graph;
    private final FlameCanvas minimap;
    private final Rectangle window = ChartStyle.styled(new Rectangle(), "view-window");
    private final Label readout = ChartStyle.styled(new Label(), "readout");
    private final HBox crumbs = ChartStyle.styled(new HBox(), "crumbs");
    private double dragX;

    /// `describe` gives the details of a node, in lines.
    public FlameGraph(Flames flames, Function<Flames.Node, String> describe) {
        this.flames = flames;
        this.describe = describe;
        graph = new FlameCanvas(flames, _ -> FlameCanvas.ROW_HEIGHT);
        minimap = new FlameCanvas(flames, height -> Math.max(1, height / Math.max(1, flames.depth())));
        minimap.setPrefHeight(MINIMAP_HEIGHT);
        minimap.setMinHeight(MINIMAP_HEIGHT);
        Stream.of(window, readout).forEach(overlay -> {
            overlay.setManaged(false);
            overlay.setMouseTransparent(true);
        });
        readout.setVisible(false);
        minimap.getChildren().add(window);
        graph.getChildren().add(readout);
        setTop(minimap);
        setCenter(graph);
        setBottom(crumbs);
        setMargin(graph, new Insets(4, 0, 0, 0));
        getStyleClass().add("flame-graph");
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleHelp(
                "The arrow keys move between frames, Enter zooms to one, plus and minus zoom, and zero resets");
        selected.subscribe(this::showSelection);
        minimap.widthProperty().subscribe(this::placeWindow);
        followPointer();
        setOnKeyPressed(this::steer);
    }

    public Span view() {
        return graph.view();
    }

    public void setColours(FlameColours colours) {
        graph.setColours(colours);
        minimap.setColours(colours);
    }

    /// Dims the frames that are not marked; null dims none.
    public void setMatches(boolean @Nullable [] marks) {
        graph.setMatches(marks);
    }

    /// Selects the next marked frame, and brings it into view.
    public void showNext(boolean[] marks) {
        flames.nextMarked(marks, selected.get().map(node -> node.end() - 1).orElse(-1))
                .ifPresent(this::reveal);
    }

    /// Shows a stretch of the values, kept within the whole.
    public void show(Span wanted) {
        double whole = flames.whole().high();
        double length = Math.clamp(wanted.length(), whole * DEEPEST_ZOOM, whole);
        double low = Math.clamp(wanted.low(), 0, whole - length);
        graph.setView(new Span(low, low + length));
        readout.setVisible(false);
        placeWindow();
    }

    /// Shows the details of the frame at a place of the graph, however narrow it is.
    public void pointAt(double x, double y) {
        Optional<Flames.Node> node = graph.nodeAt(x, y);
        readout.setVisible(node.isPresent());
        node.ifPresent(found -> {
            readout.setText(describe.apply(found));
            readout.autosize();
            double below = y + FlameCanvas.ROW_HEIGHT;
            readout.relocate(
                    Math.max(0, Math.min(x, graph.getWidth() - readout.getWidth())),
                    below + readout.getHeight() < graph.getHeight() ? below : Math.max(0, y - readout.getHeight() - 8));
        });
    }

    private void placeWindow() {
        double scale = minimap.getWidth() / flames.whole().high();
        window.setX(view().low() * scale);
        window.setWidth(Math.max(2, view().length() * scale));
        window.setHeight(MINIMAP_HEIGHT);
    }

    private void followPointer() {
        graph.setOnMouseMoved(event -> pointAt(event.getX(), event.getY()));
        graph.setOnMouseExited(_ -> readout.setVisible(false));
        graph.setOnMousePressed(event -> {
            dragX = event.getX();
            requestFocus();
        });
        graph.setOnMouseDragged(event -> {
            pan((dragX - event.getX()) / graph.getWidth());
            dragX = event.getX();
        });
        graph.setOnMouseClicked(event -> {
            if (event.isStillSincePress()) {
                selected.set(graph.nodeAt(event.getX(), event.getY()));
                if (event.getClickCount() == 2) {
                    zoomToSelection();
                }
            }
        });
        graph.setOnScroll(event -> {
            if (event.isShortcutDown()) {
                zoom(Math.pow(ZOOM_STEP, -Math.signum(event.getDeltaY())), event.getX() / graph.getWidth());
            } else {
                graph.scrollBy(-event.getDeltaY());
                pan(-event.getDeltaX() / graph.getWidth());
            }
        });
        minimap.setOnMousePressed(event -> centreOn(event.getX()));
        minimap.setOnMouseDragged(event -> centreOn(event.getX()));
    }

    private void centreOn(double minimapX) {
        double low = flames.whole().high() * minimapX / minimap.getWidth() - view().length() / 2;
        show(new Span(low, low + view().length()));
    }

    private void pan(double widths) {
        double step = widths * view().length();
        show(new Span(view().low() + step, view().high() + step));
    }

    /// Keeps in place what lies at the fraction `pivot` of the width.
    private void zoom(double factor, double pivot) {
        double low = view().low() + view().length() * pivot * (1 - factor);
        show(new Span(low, low + view().length() * factor));
    }

    private void zoomToSelection() {
        show(selected.get().map(flames::span).orElse(flames.whole()));
    }

    private void steer(KeyEvent event) {
        switch (event.getCode()) {
            case UP -> move(node -> flames.ancestor(node, node.level() - 1));
            case DOWN -> move(flames::widestChild);
            case LEFT, RIGHT -> move(node -> flames.neighbour(node, event.getCode() == KeyCode.RIGHT));
            case ENTER -> zoomToSelection();
            case PLUS, ADD, EQUALS -> zoom(1 / ZOOM_STEP, 0.5);
            case MINUS, SUBTRACT -> zoom(ZOOM_STEP, 0.5);
            case DIGIT0, NUMPAD0 -> show(flames.whole());
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void move(Function<Flames.Node, Optional<Flames.Node>> step) {
        selected.get().map(step).orElseGet(() -> flames.at(0, view().low())).ifPresent(this::reveal);
    }

    private void reveal(Flames.Node node) {
        selected.set(Optional.of(node));
        graph.reveal(node.level());
        Span span = flames.span(node);
        boolean tooNarrow = span.length() * graph.getWidth() < 2 * FlameCanvas.GRAIN * view().length();
        if (tooNarrow || span.high() <= view().low() || span.low() >= view().high()) {
            show(new Span(span.low() - span.length(), span.high() + span.length()));
        }
    }

    private void showSelection(Optional<Flames.Node> selection) {
        graph.setSelected(selection);
        setAccessibleText(selection.map(describe).orElse("Flame graph"));
        crumbs.getChildren().setAll(crumb("All", Optional.empty()));
        selection.ifPresent(node -> {
            int first = Math.max(0, node.level() + 1 - MOST_CRUMBS);
            for (int level = first; level <= node.level(); level++) {
                Flames.Node ancestor = flames.ancestor(node, level).orElseThrow();
                crumbs.getChildren()
                        .addAll(
                                new Label(level == first && first > 0 ? "…" : "›"),
                                crumb(flames.frame(ancestor).function(), Optional.of(ancestor)));
            }
        });
    }

    private Button crumb(String name, Optional<Flames.Node> node) {
        Button crumb = ChartStyle.styled(new Button(name), "flat", "small");
        crumb.setMnemonicParsing(false);
        crumb.setOnAction(_ -> {
            selected.set(node);
            zoomToSelection();
            requestFocus();
        });
        return crumb;
    }
}

package perfchecker.app.window.profiles;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.ui.Background;
import perfchecker.app.window.ui.Pickers;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Ui;
import perfchecker.charts.FlameGraph;
import perfchecker.core.profile.CallProfile;
import perfchecker.core.profile.FlameColours;
import perfchecker.core.profile.Flames;
import perfchecker.core.profile.Frame;
import perfchecker.core.profile.StackOptions;
import perfchecker.core.profile.Stacks;
import perfchecker.core.report.Phrases;
import perfchecker.core.report.Units;

/// A flame graph with its search and its options.
final class FlamePane extends BorderPane {
    private static final int LONGEST_NAME = 90;

    private final CallProfile profile;
    private final Stacks stacks;
    private final boolean isDifference;
    private final Background background;
    private final Consumer<Frame> onSelect;
    private final StringProperty search = new SimpleStringProperty("");
    private final BooleanProperty onlyMatches = new SimpleBooleanProperty();
    private final BooleanProperty byLine = new SimpleBooleanProperty();
    private final BooleanProperty folded = new SimpleBooleanProperty();
    private final BooleanProperty inverted = new SimpleBooleanProperty();
    private final ObjectProperty<FlameColours> colours;
    private final Label legend = Ui.label("", "caption");
    private Optional<Drawn> drawn = Optional.empty();

    private record Drawn(Flames flames, FlameGraph graph) {
        boolean[] marks(String text) {
            return flames.stacks().marks(frame -> frame.mentions(text));
        }
    }

    FlamePane(CallProfile profile, Stacks stacks, FlameColours first, Background background, Consumer<Frame> onSelect) {
        this.profile = profile;
        this.stacks = stacks;
        this.isDifference = first == FlameColours.CHANGE;
        this.background = background;
        this.onSelect = onSelect;
        this.colours = new SimpleObjectProperty<>(first);
        TextField field = Ui.textField("frame-search", search, "Search; Enter for the next");
        field.setAccessibleText("Search frames");
        field.setOnAction(_ -> drawn.ifPresent(now -> now.graph.showNext(now.marks(searchText()))));
        MenuButton view = Pickers.menu(
                "View",
                Feather.SLIDERS,
                Pickers.toggle("Inverted", inverted),
                Pickers.toggle("Fold Base and dependencies", folded),
                Pickers.toggle("Only stacks that match the search", onlyMatches));
        if (!isDifference) {
            view.getItems().add(Pickers.toggle("A frame for each line", byLine));
            Stream.of(FlameColours.PACKAGE, FlameColours.HAZARD)
                    .forEach(scheme -> view.getItems().add(Pickers.item(scheme.title(), () -> colours.set(scheme))));
        }
        field.setPrefWidth(260);
        setTop(Ui.styled(Ui.row(Space.M, Ui.rigid(field), Ui.growing(legend), view), "strip-of-controls"));
        Stream.of(onlyMatches, byLine, folded, inverted).forEach(option -> option.subscribe((_, _) -> rebuild()));
        search.subscribe((_, _) -> {
            if (onlyMatches.get()) {
                rebuild();
            } else {
                paint();
            }
        });
        colours.subscribe((_, _) -> paint());
        rebuild();
    }

    private String searchText() {
        return search.get().strip().toLowerCase(Locale.ROOT);
    }

    private StackOptions options() {
        return new StackOptions(byLine.get(), folded.get(), inverted.get(), onlyMatches.get() ? searchText() : "");
    }

    private void rebuild() {
        StackOptions options = options();
        background.run(
                () -> new Flames(options.apply(stacks)),
                flames -> {
                    if (options.equals(options())) {
                        draw(flames);
                    }
                },
                legend::setText);
    }

    private void draw(Flames flames) {
        if (flames.whole().high() == 0) {
            drawn = Optional.empty();
            setCenter(Ui.muted("No stack matches the search."));
            return;
        }
        var graph = new FlameGraph(flames, node -> describe(flames, node));
        graph.selected.subscribe(node -> node.map(flames::frame).ifPresent(onSelect));
        drawn = Optional.of(new Drawn(flames, graph));
        setCenter(graph);
        paint();
    }

    private void paint() {
        String text = searchText();
        drawn.ifPresent(now -> {
            boolean[] marks = now.marks(text);
            now.graph.setColours(colours.get());
            now.graph.setMatches(text.isEmpty() ? null : marks);
            if (text.isEmpty()) {
                legend.setText(colours.get().legend());
                return;
            }
            background.run(
                    () -> now.flames.stacks().shareThrough(marks)
                            * now.flames.whole().high()
                            / stacks.total(),
                    share -> {
                        if (text.equals(searchText())) {
                            legend.setText(Units.share(share) + " of the total runs through a match");
                        }
                    },
                    legend::setText);
        });
    }

    private String describe(Flames flames, Flames.Node node) {
        Frame frame = flames.frame(node);
        double total = flames.whole().high();
        String cost = "Total " + profile.describe(flames.span(node).length(), total) + ", self "
                + profile.quantity().format(flames.self(node));
        return Stream.of(
                        Phrases.cut(frame.function(), LONGEST_NAME),
                        frame.place(),
                        cost,
                        isDifference ? "In the baseline " + profile.quantity().format(flames.before(node)) : "",
                        frame.dispatches() ? "Runtime dispatch" : "",
                        frame.collects() ? "Garbage collection" : "")
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining("\n"));
    }
}

package perfchecker.app.window.settings;

import atlantafx.base.theme.Styles;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.Property;
import javafx.beans.property.StringProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.state.ColorTheme;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.PathField;
import perfchecker.app.window.ui.Pickers;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Tone;
import perfchecker.app.window.ui.Ui;
import perfchecker.core.cases.Collector;

/// The Settings screen.
public final class SettingsView extends BorderPane {
    private static final double CONTROL_WIDTH = 360;
    private static final double NUMBER_WIDTH = 104;

    public SettingsView(SettingsViewModel model) {
        Button save = Ui.button("Save", Feather.CHECK, model::save, Styles.ACCENT);
        Label state = Ui.label("", Styles.TEXT_MUTED);
        state.textProperty().bind(model.edited.map(edited -> edited ? "Changes are not saved yet" : "All is saved"));
        HBox actions = Ui.disabledWhen(model.edited.not(), Ui.row(Space.S, Ui.button("Revert", model::revert), save));
        HBox title = Ui.row(Space.L, Ui.growing(Ui.label("Settings", "display")), state, actions);
        setTop(Ui.styled(Ui.column(Space.M, title, Banner.forProblem(model.problem)), "header"));
        setCenter(Ui.page(
                Banner.whileAny(
                        Tone.INFO, model.suggestion, Ui.button("Fill them in", model::adoptSuggestion, Styles.SMALL)),
                folderCard(model),
                userCard(model)));
        getStyleClass().add("settings");
    }

    private static Node folderCard(SettingsViewModel model) {
        List<Optional<Collector>> collectors = Stream.concat(
                        Stream.of(Optional.<Collector>empty()),
                        Arrays.stream(Collector.values())
                                .filter(Collector::takesTimings)
                                .map(Optional::of))
                .toList();
        return Ui.card(
                "This package",
                line("Tolerance", "Smaller changes count as the same.", number("Tolerance", model.tolerance, "", "%")),
                line(
                        "Budget",
                        "When to stop measuring undecided rows.",
                        number("Budget", model.budget, "automatic", "seconds")),
                line(
                        "Timeout",
                        "For one case to load, warm up or give a batch.",
                        number("Timeout", model.timeout, "", "seconds")),
                line("Threads", "Of each Julia process.", number("Threads", model.threads, "", "")),
                line(
                        "Collector",
                        "What takes the samples.",
                        choice("Collector", collectors, model.collector, SettingsView::collectorName)),
                line(
                        "Julia project",
                        "Provides the packages that the workloads use.",
                        PathField.forFolder("project", "Julia project", model.project, "perf, benchmark or test")),
                line(
                        "Trust",
                        "Without it, the next job asks first.",
                        Ui.checkBox("Run this folder's code", model.trusted)));
    }

    private static Node userCard(SettingsViewModel model) {
        ObjectProperty<ColorTheme> theme = model.workspace.services.state().theme;
        return Ui.card(
                "All packages",
                line(
                        "Julia",
                        "The executable that measures.",
                        PathField.forFile("julia", "Julia executable", model.julia, "Found automatically")),
                line(
                        "Cache limit",
                        "Past it, the least used environments are removed.",
                        number("Cache limit", model.cacheLimit, "", "GiB")),
                line(
                        "Theme",
                        "Takes effect at once.",
                        choice("Theme", List.of(ColorTheme.values()), theme, ColorTheme::title)));
    }

    private static String collectorName(Optional<Collector> collector) {
        return collector
                .map(chosen -> chosen.juliaPackage().orElse("Built-in timer"))
                .orElse("As each scenario declares");
    }

    private static Node line(String name, String help, Region control) {
        control.setMinWidth(CONTROL_WIDTH);
        control.setPrefWidth(CONTROL_WIDTH);
        return Ui.row(Space.XL, Ui.growing(Ui.column(0, Ui.label(name), Ui.paragraph(help, "caption"))), control);
    }

    private static Region number(String name, StringProperty text, String prompt, String unit) {
        TextField field = Ui.textField(name.toLowerCase(Locale.ROOT).replace(' ', '-'), text, prompt);
        field.setAlignment(Pos.CENTER_RIGHT);
        field.setPrefWidth(NUMBER_WIDTH);
        field.setAccessibleText(name + " " + unit);
        return Ui.row(Space.S, field, Ui.label(unit, Styles.TEXT_MUTED));
    }

    private static <T> Region choice(String name, List<T> values, Property<T> chosen, Function<T, String> title) {
        ComboBox<T> box = Pickers.box(name, values, title);
        box.valueProperty().bindBidirectional(chosen);
        return box;
    }
}

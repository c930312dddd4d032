package perfchecker.app.window.ui;

import atlantafx.base.theme.Styles;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.Property;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/// Makes labels, buttons and boxes in the workbench's style.
public final class Ui {
    private static final double WIDER_THAN_A_WINDOW = 10_000;

    private Ui() {}

    public static <T extends Node> T styled(T node, String... styleClasses) {
        node.getStyleClass().addAll(styleClasses);
        return node;
    }

    /// One line, cut short where it does not fit.
    public static Label label(String text, String... styleClasses) {
        return styled(new Label(text), styleClasses);
    }

    public static Label paragraph(String text, String... styleClasses) {
        Label label = label(text, styleClasses);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static Label muted(String text) {
        return paragraph(text, Styles.TEXT_MUTED);
    }

    public static Label chip(Ikon icon, String text) {
        Label chip = label(text, "chip");
        chip.setGraphic(new FontIcon(icon));
        return chip;
    }

    public static Button button(String text, Ikon icon, Runnable action, String... styleClasses) {
        Button button = button(text, action, styleClasses);
        button.setGraphic(new FontIcon(icon));
        return button;
    }

    public static Button button(String text, Runnable action, String... styleClasses) {
        var button = new Button(text);
        button.setMnemonicParsing(false);
        button.setOnAction(_ -> action.run());
        return rigid(styled(button, styleClasses));
    }

    public static CheckBox checkBox(String text, Property<Boolean> ticked) {
        var box = new CheckBox(text);
        box.selectedProperty().bindBidirectional(ticked);
        return box;
    }

    public static TextField textField(String id, StringProperty text, String prompt, String... styleClasses) {
        var field = new TextField();
        field.setId(id);
        field.setPromptText(prompt);
        field.textProperty().bindBidirectional(text);
        return styled(field, styleClasses);
    }

    /// A control under its name.
    public static VBox field(String name, Node control) {
        Label label = label(name, "field-name");
        label.setLabelFor(control);
        return column(Space.XS, label, control);
    }

    public static HBox row(double spacing, Node... children) {
        var row = new HBox(spacing, children);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    /// Two regions side by side, equally wide and tall.
    public static HBox halves(Region left, Region right) {
        Stream.of(left, right).forEach(half -> growing(half).setPrefWidth(WIDER_THAN_A_WINDOW));
        return new HBox(Space.L, left, right);
    }

    public static VBox column(double spacing, Node... children) {
        return new VBox(spacing, children);
    }

    /// One region above another, with a divider that starts at a share of the height.
    public static SplitPane stacked(Node above, Node below, double share) {
        var pane = styled(new SplitPane(above, below), "stacked");
        pane.setOrientation(Orientation.VERTICAL);
        pane.setDividerPositions(share);
        return pane;
    }

    public static TabPane tabs(Tab... tabs) {
        var pane = styled(new TabPane(tabs), "screen-tabs", Styles.DENSE);
        pane.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        pane.setMinHeight(0);
        return pane;
    }

    /// A tab pane styles and lays out its hidden tabs too.
    public static void fillWhenShown(Tab tab, Supplier<Node> content) {
        tab.selectedProperty().subscribe(selected -> {
            if (selected && tab.getContent() == null) {
                tab.setContent(content.get());
            }
        });
    }

    public static VBox card(String title, Node... children) {
        VBox card = styled(column(Space.M, label(title, "heading")), "panel");
        card.getChildren().addAll(children);
        return card;
    }

    /// A column that scrolls when the window is short.
    public static ScrollPane page(Node... children) {
        return scrolling(styled(column(Space.L, children), "page"));
    }

    public static ScrollPane scrolling(Node content) {
        var pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        return pane;
    }

    /// Takes the room that its box has left, and is the first to give room up.
    public static <T extends Region> T growing(T region) {
        HBox.setHgrow(region, Priority.ALWAYS);
        VBox.setVgrow(region, Priority.ALWAYS);
        region.setMinWidth(0);
        // A row takes the height of wrapping text at no more than its preferred width.
        region.setPrefWidth(region.getContentBias() == Orientation.HORIZONTAL ? WIDER_THAN_A_WINDOW : 0);
        region.setMaxWidth(Double.MAX_VALUE);
        return region;
    }

    public static Region spacer() {
        return growing(new Region());
    }

    /// Never cut short by its row.
    public static <T extends Region> T rigid(T region) {
        region.setMinWidth(Region.USE_PREF_SIZE);
        return region;
    }

    /// Leaves no gap while it is hidden.
    public static <T extends Node> T shownWhen(ObservableValue<Boolean> condition, T node) {
        node.visibleProperty().bind(condition);
        node.managedProperty().bind(condition);
        return node;
    }

    public static <T extends Node> T disabledWhen(ObservableValue<Boolean> condition, T node) {
        node.disableProperty().bind(condition);
        return node;
    }

    /// Says why a screen is empty and what to do next.
    public static VBox emptyState(Ikon icon, String title, String advice, Node... actions) {
        VBox box = column(Space.M, new FontIcon(icon), label(title, "heading"), muted(advice));
        box.getChildren().addAll(actions);
        return styled(box, "empty-state");
    }

    public static void copy(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }
}

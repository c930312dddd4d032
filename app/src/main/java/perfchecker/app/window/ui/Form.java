package perfchecker.app.window.ui;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;

/// A dialog that edits a few fields, and stays open while what was typed is refused.
public final class Form {
    private static final double TALLEST = 440;

    private final Overlay overlay;
    private final VBox body = Ui.column(Space.M);
    private final VBox fields = Ui.column(Space.M);
    private final StringProperty problem = new SimpleStringProperty("");

    public Form(Overlay overlay) {
        this.overlay = overlay;
    }

    /// It stays above the part that scrolls, whose height would not allow for its wrapped lines.
    public void note(String text) {
        Label note = Ui.muted(text);
        note.setMinHeight(Region.USE_PREF_SIZE);
        body.getChildren().add(note);
    }

    public TextField text(String name, String value, String prompt) {
        var field = new TextField(value);
        field.setPromptText(prompt);
        return add(name, field);
    }

    /// Tick boxes, of which the result gives the ticked ones.
    public Supplier<List<String>> ticks(String name, List<String> choices, List<String> ticked) {
        List<CheckBox> boxes = Stream.concat(choices.stream(), ticked.stream())
                .distinct()
                .map(CheckBox::new)
                .toList();
        var pane = new FlowPane(Space.L, Space.S);
        for (CheckBox box : boxes) {
            box.setMnemonicParsing(false);
            box.setId(idOf(name) + "-" + box.getText());
            box.setSelected(ticked.contains(box.getText()));
            pane.getChildren().add(box);
        }
        add(name, pane);
        return () -> boxes.stream()
                .filter(CheckBox::isSelected)
                .map(CheckBox::getText)
                .toList();
    }

    public <T extends Node> T add(String name, T control) {
        control.setId(idOf(name));
        fields.getChildren().add(Ui.field(name, control));
        return control;
    }

    private static String idOf(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^a-z]+", "-");
    }

    /// `remove` is null for a new entry.
    public void open(String title, Runnable apply, @Nullable Runnable remove) {
        var buttons = new ArrayList<Button>();
        if (remove != null) {
            buttons.add(Ui.button("Remove", () -> attempt(remove), Styles.DANGER));
        }
        buttons.add(Ui.button("Cancel", overlay::dismiss));
        buttons.add(Ui.button("Apply", () -> attempt(apply), Styles.ACCENT));
        ScrollPane scrolling = Ui.scrolling(fields);
        scrolling.setMaxHeight(TALLEST);
        body.getChildren().addAll(scrolling, Banner.forProblem(problem));
        overlay.open(
                Ui.styled(Dialogs.frame(title, body, buttons.toArray(Button[]::new)), "wide"),
                Stream.of(".text-field", ".check-box")
                        .map(fields::lookup)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(buttons.getLast()),
                () -> {});
    }

    private void attempt(Runnable change) {
        try {
            change.run();
            overlay.dismiss();
        } catch (UserError e) {
            problem.set(e.getMessage());
        }
    }
}

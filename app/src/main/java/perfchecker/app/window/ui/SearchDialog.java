package perfchecker.app.window.ui;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Function;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/// A search field over a list: type, move with the arrow keys, and choose with Enter or a click.
public final class SearchDialog extends VBox {
    private final Overlay overlay;
    private final TextField query = new TextField();
    private final ListView<Choice> list = new ListView<>();

    public SearchDialog(Overlay overlay, String title, String prompt, Function<String, List<Choice>> search) {
        this.overlay = overlay;
        query.setId("search");
        query.setPromptText(prompt);
        query.setAccessibleText(prompt);
        query.textProperty().subscribe(text -> {
            list.getItems().setAll(search.apply(text));
            select(0);
        });
        list.setAccessibleText(title);
        list.setPlaceholder(Ui.muted("Nothing matches. Try fewer words."));
        list.setCellFactory(_ -> new NodeCell<>(SearchDialog::entry, Choice::title, this::choose));
        list.getStyleClass().add("plain-list");
        list.setFocusTraversable(false);
        addEventFilter(KeyEvent.KEY_PRESSED, this::steer);
        getStyleClass().add("search-dialog");
        setAccessibleRole(AccessibleRole.DIALOG);
        getChildren().addAll(Ui.label(title, "heading"), query, list);
    }

    public void open() {
        overlay.open(this, query, () -> {});
    }

    private static Node entry(Choice choice) {
        Label title = Ui.rigid(Ui.label(choice.title()));
        Label detail = Ui.growing(Ui.label(choice.detail(), Styles.TEXT_MUTED));
        return Ui.row(Space.M, new FontIcon(choice.icon()), title, detail, Ui.rigid(Ui.label(choice.hint(), "hint")));
    }

    private void steer(KeyEvent event) {
        int index = list.getSelectionModel().getSelectedIndex();
        switch (event.getCode()) {
            case DOWN -> select(Math.min(index + 1, list.getItems().size() - 1));
            case UP -> select(Math.max(index - 1, 0));
            case ENTER ->
                list.getSelectionModel().getSelectedItems().stream().findFirst().ifPresent(this::choose);
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void select(int index) {
        list.getSelectionModel().select(index);
        list.scrollTo(Math.max(0, index - 4));
    }

    private void choose(Choice choice) {
        overlay.close(this);
        choice.action().run();
    }
}

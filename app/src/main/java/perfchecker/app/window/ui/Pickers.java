package perfchecker.app.window.ui;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/// Controls and system dialogs that choose one of several things.
public final class Pickers {
    private Pickers() {}

    public static <T> ComboBox<T> box(String name, ObservableList<T> values, Function<T, String> title) {
        var box = new ComboBox<>(values);
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T value) {
                return value == null ? "" : title.apply(value);
            }

            @Override
            public T fromString(String text) {
                return box.getValue();
            }
        });
        box.setAccessibleText(name);
        box.setId(name.toLowerCase(Locale.ROOT).replace(' ', '-'));
        return box;
    }

    /// One that starts on its first value.
    public static <T> ComboBox<T> box(String name, List<T> values, Function<T, String> title) {
        ComboBox<T> box = box(name, FXCollections.observableArrayList(values), title);
        box.getSelectionModel().selectFirst();
        return box;
    }

    public static MenuButton menu(String text, Ikon icon, MenuItem... items) {
        return Ui.rigid(new MenuButton(text, new FontIcon(icon), items));
    }

    public static MenuItem item(String text, Runnable action) {
        var item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(_ -> action.run());
        return item;
    }

    public static MenuItem toggle(String text, BooleanProperty on) {
        var item = new CheckMenuItem(text);
        item.selectedProperty().bindBidirectional(on);
        return item;
    }

    public static Optional<Path> fileToOpen(Node owner) {
        return Optional.ofNullable(
                        new FileChooser().showOpenDialog(owner.getScene().getWindow()))
                .map(File::toPath);
    }

    public static Optional<Path> folder(Node owner, String title) {
        var chooser = new DirectoryChooser();
        chooser.setTitle(title);
        return Optional.ofNullable(chooser.showDialog(owner.getScene().getWindow()))
                .map(File::toPath);
    }

    public static Optional<Path> fileToSave(Node owner, String suggestedName) {
        var chooser = new FileChooser();
        chooser.setInitialFileName(suggestedName);
        return Optional.ofNullable(chooser.showSaveDialog(owner.getScene().getWindow()))
                .map(File::toPath);
    }
}

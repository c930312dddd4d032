package perfchecker.app.window.ui;

import java.io.File;
import java.util.function.Function;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/// A path to type, with a button that browses for it.
public final class PathField {
    private PathField() {}

    public static HBox forFile(String id, String name, StringProperty path, String prompt) {
        return create(id, name, path, prompt, window -> new FileChooser().showOpenDialog(window));
    }

    public static HBox forFolder(String id, String name, StringProperty path, String prompt) {
        return create(id, name, path, prompt, window -> new DirectoryChooser().showDialog(window));
    }

    private static HBox create(
            String id, String name, StringProperty path, String prompt, Function<Window, @Nullable File> browse) {
        TextField field = Ui.growing(Ui.textField(id, path, prompt));
        field.setAccessibleText(name);
        Button button = Ui.button("Browse…", Feather.FOLDER, () -> {
            File chosen = browse.apply(field.getScene().getWindow());
            if (chosen != null) {
                path.set(chosen.getPath());
            }
        });
        button.setAccessibleText("Browse for the " + name);
        return Ui.row(Space.S, field, button);
    }
}

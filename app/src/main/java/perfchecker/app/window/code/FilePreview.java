package perfchecker.app.window.code;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Ui;
import perfchecker.core.usecase.SetUpPackage.FileChange;

/// Shows files in full before they are written.
public final class FilePreview {
    private static final int MOST_LINES = 18;

    private FilePreview() {}

    public static VBox of(Path root, List<FileChange> changes) {
        VBox files = Ui.column(Space.L);
        changes.forEach(change -> files.getChildren().add(file(root, change)));
        return files;
    }

    private static VBox file(Path root, FileChange change) {
        String name = root.relativize(change.file()).toString();
        boolean isNew = change.before() == null;
        Label kind = isNew ? Ui.chip(Feather.FILE_PLUS, "New file") : Ui.chip(Feather.EDIT_3, "Changed");
        CodeView text = CodeView.source(change.after(), "Text of " + name).fitted(MOST_LINES);
        if (change.before() != null) {
            text.revealChange(change.before());
        }
        return Ui.column(Space.S, Ui.row(Space.S, Ui.label(name, "mono"), kind), Ui.styled(text, "framed"));
    }
}

package perfchecker.app.window.ui;

import atlantafx.base.theme.Styles;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/// The frame that dialogs share, and the dialog for a [Question].
public final class Dialogs {
    private Dialogs() {}

    public static VBox frame(String title, Node body, Button... buttons) {
        HBox footer = Ui.row(Space.S, buttons);
        footer.setAlignment(Pos.CENTER_RIGHT);
        VBox dialog = Ui.styled(Ui.column(Space.L, Ui.paragraph(title, "heading"), body, footer), "form-dialog");
        dialog.setAccessibleRole(AccessibleRole.DIALOG);
        dialog.setAccessibleText(title);
        return dialog;
    }

    /// The refusal has the focus, so that a key meant for something else allows nothing.
    public static void ask(Overlay overlay, Question question) {
        Runnable refuse = () -> question.answer().complete(false);
        Button no = Ui.button("Not now", refuse);
        Button yes = Ui.button(question.yes(), () -> question.answer().complete(true), Styles.ACCENT);
        VBox dialog = frame(question.title(), Ui.paragraph(question.text()), no, yes);
        overlay.open(dialog, no, refuse);
        question.onAnswer(_ -> overlay.close(dialog));
    }
}

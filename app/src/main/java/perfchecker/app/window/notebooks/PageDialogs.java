package perfchecker.app.window.notebooks;

import atlantafx.base.theme.Styles;
import javafx.application.Platform;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import javafx.scene.web.PromptData;
import org.jspecify.annotations.Nullable;
import perfchecker.app.window.ui.Dialogs;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.Question;
import perfchecker.app.window.ui.Ui;

/// A page's `confirm` and `prompt`. Its script waits for the answer while the window goes on working.
final class PageDialogs {
    private final Overlay overlay;
    private @Nullable Question open;

    PageDialogs(Overlay overlay) {
        this.overlay = overlay;
    }

    boolean confirm(String text) {
        var question = new Question("Pluto asks", text, "Yes");
        Dialogs.ask(overlay, question);
        return await(question);
    }

    @Nullable
    String prompt(PromptData prompt) {
        var question = new Question("Pluto asks", prompt.getMessage(), "OK");
        var field = new TextField(prompt.getDefaultValue());
        Runnable agree = () -> question.answer().complete(true);
        Runnable refuse = () -> question.answer().complete(false);
        field.setOnAction(_ -> agree.run());
        VBox dialog = Dialogs.frame(
                question.title(),
                Ui.field(question.text(), field),
                Ui.button("Cancel", refuse),
                Ui.button(question.yes(), agree, Styles.ACCENT));
        overlay.open(dialog, field, refuse);
        question.onAnswer(_ -> overlay.close(dialog));
        return await(question) ? field.getText() : null;
    }

    private boolean await(Question question) {
        open = question;
        question.onAnswer(agreed -> Platform.runLater(() -> Platform.exitNestedEventLoop(question, agreed)));
        return (Boolean) Platform.enterNestedEventLoop(question);
    }

    void dismiss() {
        if (open != null) {
            open.answer().complete(false);
        }
    }
}

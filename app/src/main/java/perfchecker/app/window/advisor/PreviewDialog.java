package perfchecker.app.window.advisor;

import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import perfchecker.app.window.ui.Dialogs;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.Pickers;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Ui;
import perfchecker.core.advisor.AdvisorConfig;
import perfchecker.core.advisor.Prompt;
import perfchecker.core.advisor.Purpose;

/// Shows every text of a request, as it would be sent.
final class PreviewDialog {
    private static final double HEIGHT = 360;

    private PreviewDialog() {}

    static void open(List<Prompt> prompts, Overlay overlay) {
        ComboBox<Prompt> which = Pickers.box(
                "Request", prompts, prompt -> prompt.purpose() == Purpose.IMPLEMENT ? "On Implement" : "On Send");
        Label destination = Ui.muted("");
        destination.textProperty().bind(which.valueProperty().map(PreviewDialog::destination));
        TextArea text = TextAreas.readOnly("What will be sent");
        text.textProperty().bind(which.valueProperty().map(PreviewDialog::text));
        text.setPrefHeight(HEIGHT);
        Node body = Ui.column(Space.M, Ui.row(Space.M, Ui.rigid(which), Ui.growing(destination)), text);
        Button close = Ui.button("Close", overlay::dismiss);
        overlay.open(Ui.styled(Dialogs.frame("What will be sent", body, close), "wide"), close, () -> {});
    }

    private static String destination(Prompt prompt) {
        AdvisorConfig config = prompt.config();
        String tool = config.protocol().isMcp() ? "the tool " + prompt.tool().name() + " of " : "";
        String key = config.endpoint().keyVariable();
        return "To " + tool + config.destination()
                + (key.isEmpty() || config.protocol().startsProgram() ? "" : ", with the key in " + key);
    }

    private static String text(Prompt prompt) {
        return prompt.parts().entrySet().stream()
                .map(part -> "── " + part.getKey() + " ──\n" + part.getValue())
                .collect(Collectors.joining("\n\n"));
    }
}

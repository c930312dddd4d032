package perfchecker.app.window.advisor;

import atlantafx.base.theme.Styles;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.ui.Banner;
import perfchecker.app.window.ui.Overlay;
import perfchecker.app.window.ui.Pickers;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Tone;
import perfchecker.app.window.ui.Ui;

/// The conversation, and the box to write in.
final class ChatView extends BorderPane {
    private static final KeyCombination SEND = new KeyCodeCombination(KeyCode.ENTER);
    private static final KeyCombination NEW_LINE = new KeyCodeCombination(KeyCode.ENTER, KeyCombination.SHIFT_DOWN);

    private final ChatViewModel model;
    private final Overlay overlay;
    private final BooleanBinding offline;

    ChatView(ChatViewModel model, Overlay overlay, Runnable showConnection, Runnable implement) {
        this.model = model;
        this.overlay = overlay;
        LinkViewModel link = model.link;
        offline = Bindings.createBooleanBinding(
                () -> link.active.get().isEmpty() || !link.blockage.get().isEmpty(), link.active, link.blockage);
        BooleanBinding empty = Bindings.isEmpty(model.exchanges);
        Node unconnected = Ui.emptyState(
                Feather.MESSAGE_SQUARE,
                "No advisor is connected",
                "Connect a model or a coding agent to talk about your results. Nothing is sent until you send it.",
                Ui.button("Choose a provider", Feather.LINK, showConnection, Styles.ACCENT));
        Node ready = Ui.emptyState(
                Feather.MESSAGE_SQUARE,
                "Ask about your results",
                "Choose the evidence to send, then write a question. The conversation is kept in memory only, and no reply changes a verdict.");
        var center = new StackPane(
                Ui.shownWhen(empty.and(offline), unconnected),
                Ui.shownWhen(empty.and(offline.not()), ready),
                Ui.shownWhen(empty.not(), new Transcript(model.exchanges)));
        center.setMinSize(0, 0);
        setCenter(center);
        setBottom(composer(showConnection, implement));
    }

    private Node composer(Runnable showConnection, Runnable implement) {
        TextArea draft = TextAreas.editable("chat-message", model.draft, "Your message");
        draft.setPromptText("Write a question. Enter sends it, and Shift+Enter starts a new line.");
        draft.setPrefRowCount(3);
        draft.editableProperty().bind(model.waiting.not());
        draft.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (SEND.match(event)) {
                model.send();
                event.consume();
            } else if (NEW_LINE.match(event) && draft.isEditable()) {
                draft.replaceSelection("\n");
                event.consume();
            }
        });
        Node waiting = new Banner(
                Tone.INFO,
                "Waiting for the reply. Cancelling may not stop an agent on another computer.",
                Ui.button("Cancel", Feather.X, model::cancel, Styles.SMALL));
        return Ui.styled(
                Ui.column(
                        Space.S,
                        Banner.forProblem(model.problem),
                        Banner.whileAny(Tone.NEUTRAL, model.notice),
                        Banner.whileAny(Tone.CAUTION, model.evidence.overflow),
                        Ui.shownWhen(model.waiting, waiting),
                        draft,
                        actions(showConnection, implement)),
                "advisor-footer");
    }

    private Node actions(Runnable showConnection, Runnable implement) {
        Button evidence = Ui.button("", Feather.PAPERCLIP, () -> EvidenceDialog.open(model.evidence, overlay));
        evidence.setId("chat-evidence");
        evidence.textProperty().bind(Bindings.size(model.evidence.picked).map(count -> "Evidence (" + count + ")"));
        Button preview = Ui.button(
                "What is sent", Feather.EYE, () -> model.preview(prompts -> PreviewDialog.open(prompts, overlay)));
        MenuButton more = Pickers.menu(
                "More",
                Feather.MORE_HORIZONTAL,
                Pickers.item("New conversation", model::startAnew),
                Pickers.item("Close the chat and disconnect", model::close),
                Pickers.item("Change the provider", showConnection));
        BooleanBinding blank =
                Bindings.createBooleanBinding(() -> model.draft.get().isBlank(), model.draft);
        BooleanBinding held = offline.or(model.waiting);
        Button implementation = Ui.button("Implement…", Feather.TOOL, implement);
        implementation.setId("chat-implement");
        Button send = Ui.button("Send", Feather.SEND, model::send, Styles.ACCENT);
        var helpers = new FlowPane(Space.S, Space.S, evidence, Ui.disabledWhen(offline, preview), more);
        HBox row = Ui.row(
                Space.S,
                Ui.growing(helpers),
                Ui.disabledWhen(held.or(blank.and(Bindings.isEmpty(model.exchanges))), implementation),
                Ui.disabledWhen(held.or(blank), send));
        row.setAlignment(Pos.TOP_LEFT);
        return row;
    }
}

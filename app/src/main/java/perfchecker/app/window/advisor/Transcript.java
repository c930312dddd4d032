package perfchecker.app.window.advisor;

import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import perfchecker.app.window.ui.Space;
import perfchecker.app.window.ui.Tone;
import perfchecker.app.window.ui.Ui;

/// The messages so far. A new reply is scrolled to at its beginning.
final class Transcript extends ScrollPane {
    private final VBox messages = Ui.styled(Ui.column(Space.L), "page");

    Transcript(ObservableList<ChatViewModel.Exchange> exchanges) {
        setContent(messages);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setFocusTraversable(true);
        setAccessibleText("The conversation");
        exchanges.subscribe(() -> {
            if (exchanges.isEmpty()) {
                messages.getChildren().clear();
            } else {
                add(exchanges.getLast());
            }
        });
    }

    private void add(ChatViewModel.Exchange exchange) {
        Node question = Ui.styled(
                Ui.column(Space.XS, Ui.label("You", "field-name"), Ui.paragraph(exchange.question())), "question");
        messages.getChildren().addAll(question, reply(exchange));
        Scrolling.toTopOf(question, this);
    }

    private static Node reply(ChatViewModel.Exchange exchange) {
        Label unverified = Ui.styled(Ui.chip(Feather.ALERT_TRIANGLE, "Unverified"), "badge", Tone.CAUTION.styleClass());
        VBox reply = Ui.column(
                Space.S,
                Ui.row(
                        Space.S,
                        Ui.label("Advisor", "field-name"),
                        unverified,
                        Ui.spacer(),
                        MarkdownView.copyButton("reply", exchange.reply())),
                new MarkdownView(exchange.reply()));
        if (!exchange.caveats().isEmpty()) {
            reply.getChildren().add(Ui.paragraph(exchange.caveats(), "caption"));
        }
        return reply;
    }
}

package perfchecker.app.window.advisor;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import perfchecker.app.window.ui.Background;
import perfchecker.app.window.workspace.Workspace;
import perfchecker.core.Cancellation;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.advisor.AdvisorConfig;
import perfchecker.core.advisor.ChangeRequest;
import perfchecker.core.advisor.Conversation;
import perfchecker.core.advisor.Ending;
import perfchecker.core.advisor.Narrative;
import perfchecker.core.advisor.Prompt;
import perfchecker.core.advisor.Reply;
import perfchecker.core.usecase.CodingAgent;

/// A conversation with the advisor. It lives in memory only.
final class ChatViewModel {
    private static final Path COMING_CHECKOUT = Path.of("(the checkout)");

    final ObservableList<Exchange> exchanges = FXCollections.observableArrayList();
    /// What is being typed. It stays until it has been answered.
    final StringProperty draft = new SimpleStringProperty("");
    final BooleanProperty waiting = new SimpleBooleanProperty();
    final StringProperty problem = new SimpleStringProperty("");
    final StringProperty notice = new SimpleStringProperty("");
    final EvidenceViewModel evidence;
    final LinkViewModel link;

    private final Background background;
    private Cancellation cancellation = new Cancellation();

    /// A question and its answer.
    ///
    /// @param caveats what the advisor did not get to see or to say, as sentences
    record Exchange(String question, String reply, String caveats) {}

    ChatViewModel(Workspace workspace, LinkViewModel link) {
        this.link = link;
        background = workspace.services.background();
        evidence = new EvidenceViewModel(workspace, link);
        link.active.subscribe(() -> {
            if (link.active.get().isPresent()) {
                problem.set("");
                notice.set("");
            }
        });
    }

    void send() {
        if (waiting.get() || draft.get().isBlank()) {
            return;
        }
        attempt(() -> {
            LinkViewModel.Link target = link.require();
            String question = draft.get();
            Prompt prompt = chatPrompt(target.config(), question);
            var own = new Cancellation();
            cancellation = own;
            waiting.set(true);
            background.run(
                    () -> target.connection().ask(prompt, new Job(own, _ -> {}, _ -> {}, _ -> false)),
                    narrative -> finish(own, () -> receive(question, narrative)),
                    message -> finish(own, () -> problem.set(message)));
        });
    }

    private void finish(Cancellation request, Runnable show) {
        waiting.set(false);
        link.check();
        // An answer to a conversation that has been cleared since belongs nowhere.
        if (request.equals(cancellation)) {
            show.run();
        }
    }

    private void receive(String question, Narrative narrative) {
        Reply reply = narrative.reply();
        if (reply == null) {
            String ended = link.active.get().isEmpty() ? " The connection has ended; connect again to go on." : "";
            (narrative.ending() == Ending.CANCELLED ? notice : problem).set(narrative.message() + ended);
            return;
        }
        exchanges.add(new Exchange(question, reply.text(), caveats(narrative.prompt(), reply)));
        draft.set("");
    }

    private String caveats(Prompt prompt, Reply reply) {
        var caveats = new StringJoiner(" ");
        if (requireNonNull(prompt.conversation()).messages().size() < 2 * exchanges.size()) {
            caveats.add("The oldest messages were not sent.");
        }
        if (!prompt.dossier().leftOut().isEmpty()) {
            caveats.add("Some evidence was over the limit, and was not sent.");
        }
        if (reply.cutOff()) {
            caveats.add("The reply was cut off at the limit of tokens.");
        }
        return caveats.toString();
    }

    void cancel() {
        cancellation.request();
    }

    /// Hands over an agent for this conversation. Each of its tries uses the connection of that moment.
    void requestImplementation(Consumer<CodingAgent> prepare) {
        attempt(() -> {
            ChangeRequest request = changeRequest();
            // A request that cannot be made is refused before a checkpoint is.
            request.toPrompt(link.require().config(), COMING_CHECKOUT, "");
            prepare.accept((folder, feedback, job) -> {
                LinkViewModel.Link target = link.require();
                try {
                    Prompt prompt = request.toPrompt(target.config(), folder, feedback);
                    return target.connection().ask(prompt, job).requireReply().text();
                } finally {
                    Platform.runLater(link::check);
                }
            });
        });
    }

    /// What Send would send now, then what an implementation would, if the provider can make one.
    void preview(Consumer<List<Prompt>> show) {
        attempt(() -> {
            AdvisorConfig config = link.require().config();
            Prompt message = chatPrompt(config, draft.get().isBlank() ? "(your message)" : draft.get());
            show.accept(
                    config.canImplement()
                            ? List.of(message, changeRequest().toPrompt(config, COMING_CHECKOUT, ""))
                            : List.of(message));
        });
    }

    private Prompt chatPrompt(AdvisorConfig config, String question) {
        return Prompt.toChat(config, evidence.chosen(), Conversation.continuing(earlier(), question));
    }

    private ChangeRequest changeRequest() {
        return new ChangeRequest(evidence.chosen(), earlier(), draft.get());
    }

    private List<String> earlier() {
        return exchanges.stream()
                .flatMap(exchange -> Stream.of(exchange.question, exchange.reply))
                .toList();
    }

    void startAnew() {
        cancel();
        cancellation = new Cancellation();
        exchanges.clear();
        evidence.clear();
        problem.set("");
        notice.set("");
    }

    /// Forgets the conversation, and ends the connection.
    void close() {
        startAnew();
        link.disconnect();
    }

    private void attempt(Runnable action) {
        problem.set("");
        notice.set("");
        try {
            action.run();
        } catch (UserError e) {
            problem.set(e.getMessage());
        }
    }
}

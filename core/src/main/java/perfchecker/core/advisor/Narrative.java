package perfchecker.core.advisor;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import perfchecker.core.CancelledException;
import perfchecker.core.Sha256;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/// What came of a request: a `perfchecker-narrative/1` report.
///
/// @param reply null unless the request is complete
/// @param message why it is not complete; else empty
public record Narrative(
        Prompt prompt,
        Ending ending,
        Duration elapsed,
        @Nullable Reply reply,
        Cards cards,
        String message) {

    static Narrative answered(Prompt prompt, Reply reply, Duration elapsed) {
        Cards cards = Cards.NONE;
        if (prompt.purpose() == Purpose.CARDS) {
            cards = Cards.read(reply, prompt);
        } else {
            Texts.required(reply.text(), Conversation.LONGEST_MESSAGE, "The reply");
        }
        return new Narrative(prompt, Ending.COMPLETE, elapsed, reply, cards, "");
    }

    static Narrative unanswered(Prompt prompt, Ending ending, String message, Duration elapsed) {
        return new Narrative(prompt, ending, elapsed, null, Cards.NONE, message);
    }

    /// The reply, or else the failure as an exception.
    public Reply requireReply() {
        if (reply == null) {
            throw ending == Ending.CANCELLED ? new CancelledException() : new ProviderFailure(ending, message);
        }
        return reply;
    }

    /// The report.
    ///
    /// @param fallback the advice that holds whatever the model said
    public ObjectNode toJson(JsonNode fallback) {
        ObjectNode report = Json.object()
                .put("schema_version", "perfchecker-narrative/1")
                .put("status", Json.key(ending))
                .put("model", prompt.config().model())
                .put("evidence_truncated", !prompt.dossier().leftOut().isEmpty())
                .put("elapsed_seconds", seconds())
                .put("authority", "unverified_narrative")
                .put("verdict_source", "deterministic_evidence")
                .put("monetary_cost", "not_measured")
                .set("cards", Json.array(cards.cards(), Cards.Card::toJson))
                .set("evidence_ids", Json.strings(prompt.dossier().ids()))
                .set("fallback", fallback);
        if (reply != null) {
            addReply(report, reply);
        } else if (!message.isEmpty()) {
            report.put("message", message);
        }
        if (prompt.config().protocol() == Protocol.PROVIDER_PACKAGE) {
            report.put("package", prompt.config().destination());
        }
        Conversation conversation = prompt.conversation();
        if (conversation != null) {
            report.put("message_count", conversation.messages().size()).put("advisor_mode", "advice");
        }
        if (prompt.purpose() == Purpose.IMPLEMENT) {
            report.put("advisor_mode", "implementation").put("implementation_status", "requires_diff_review");
        }
        return report;
    }

    private void addReply(ObjectNode report, Reply answer) {
        report.put("experiment_id", cards.experimentId())
                .put("response_sha256", Sha256.of(answer.text()))
                .put("response_truncated", answer.cutOff())
                .put("model_elapsed_seconds", seconds())
                .put("worker_elapsed_seconds", seconds())
                .set("usage", answer.usage());
        if (prompt.purpose() != Purpose.CARDS) {
            report.put("external_review", answer.text()).put("reference_status", "unstructured_not_verified");
        }
    }

    private double seconds() {
        return elapsed.toNanos() / 1e9;
    }
}

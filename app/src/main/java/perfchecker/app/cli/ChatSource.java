package perfchecker.app.cli;

import java.nio.file.Path;
import java.util.List;
import perfchecker.core.UserError;
import perfchecker.core.advice.Advice;
import perfchecker.core.advisor.AdviceExhibits;
import perfchecker.core.advisor.Conversation;
import perfchecker.core.advisor.Exhibit;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;

/// The `--source` of `chat` and `implement`.
record ChatSource(JsonNode document, Conversation conversation, List<Exhibit> evidence, JsonNode advice) {
    static ChatSource read(Path file) {
        JsonNode document = Json.read(file);
        JsonNode advice = document.hasNonNull("advice") ? document.path("advice") : Advice.NONE.toJson();
        List<Exhibit> evidence = AdviceExhibits.of(Advice.read(advice, "The `advice` of " + file));
        try {
            return new ChatSource(document, Conversation.fromJson(document.path("messages")), evidence, advice);
        } catch (UserError e) {
            throw new UserError(file + ": " + e.getMessage(), e);
        }
    }
}

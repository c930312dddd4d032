package perfchecker.core.advisor;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

/// Messages that alternate between the user and the advisor, beginning and ending with the user.
public record Conversation(List<String> messages) {
    static final int LONGEST_MESSAGE = 16_000;
    private static final int MOST_MESSAGES = 21;
    private static final int MOST_CHARACTERS = 32_000;

    public Conversation {
        if (messages.size() % 2 == 0 || messages.size() > MOST_MESSAGES) {
            throw new UserError("A conversation has 1 to 21 messages, and ends with one from the user.");
        }
        messages.forEach(message -> Texts.required(message, LONGEST_MESSAGE, "A message"));
        Texts.within(String.join("", messages), MOST_CHARACTERS, "The conversation");
    }

    /// A question, after as many of the latest exchanges as the limits allow.
    public static Conversation continuing(List<String> earlier, String question) {
        var messages = new ArrayList<>(earlier);
        messages.add(Texts.required(question, LONGEST_MESSAGE, "The message"));
        while (messages.size() > MOST_MESSAGES || Texts.length(String.join("", messages)) > MOST_CHARACTERS) {
            messages.subList(0, 2).clear();
        }
        return new Conversation(List.copyOf(messages));
    }

    public static Conversation fromJson(JsonNode array) {
        if (!array.isArray()) {
            throw new UserError("`messages` must be a list of objects with a `role` and a `content`.");
        }
        var messages = new ArrayList<String>();
        for (JsonNode message : array) {
            String owner = "Message " + (messages.size() + 1);
            String role = roleAt(messages.size());
            if (!Json.text(message, "role").equals(role)) {
                throw new UserError(owner + " must have the role `" + role + "`, since the roles alternate.");
            }
            messages.add(Json.requiredText(message, "content", owner));
        }
        return new Conversation(List.copyOf(messages));
    }

    ArrayNode toJson() {
        return Json.array(
                IntStream.range(0, messages.size()).boxed().toList(),
                index -> Json.object().put("role", roleAt(index)).put("content", messages.get(index)));
    }

    private static String roleAt(int index) {
        return index % 2 == 0 ? "user" : "assistant";
    }
}

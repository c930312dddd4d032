package perfchecker.core.advisor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import perfchecker.core.UserError;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.report.Phrases;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/// A structured reply that cites only what it was given.
///
/// @param experimentId an allowed one, or [Prompt#STOP]
public record Cards(List<Card> cards, String experimentId) {
    static final Cards NONE = new Cards(List.of(), Prompt.STOP);

    private static final int LONGEST_EXPLANATION = 2_000;
    private static final int LONGEST_QUOTED_ID = 80;
    private static final Pattern FENCE = Pattern.compile("\\A```\\w*\\s*|```\\z");

    public record Card(String evidenceId, String explanation) {
        ObjectNode toJson() {
            return Json.object().put("evidence_id", evidenceId).put("explanation", explanation);
        }
    }

    /// Any violation rejects the whole reply. Of one that was cut off, the finished cards count.
    static Cards read(Reply reply, Prompt prompt) {
        byte[] json = FENCE.matcher(reply.text().strip()).replaceAll("").getBytes(UTF_8);
        JsonNode answer = reply.cutOff() ? finishedPart(json) : Json.parse(json, "The reply");
        // Half an answer must not pass for the choice to stop.
        boolean lostChoice = !prompt.experiments().isEmpty() && !answer.has("experiment_id");
        if (reply.cutOff() && (answer.path("cards").isEmpty() || lostChoice)) {
            throw new UserError("The model was cut off after " + prompt.config().maxTokens()
                    + " tokens. Raise `max_tokens`, or send less evidence.");
        }
        if (!answer.path("cards").isArray()) {
            throw new UserError("The reply has no list of `cards`.");
        }
        var uncited = new HashSet<>(prompt.dossier().ids());
        var cards = new ArrayList<Card>();
        for (JsonNode card : answer.path("cards")) {
            String id = Json.requiredText(card, "evidence_id", "A card of the reply");
            if (!uncited.remove(id)) {
                String fault = prompt.dossier().ids().contains(id) ? " twice." : ", which was not sent.";
                throw new UserError("The reply cites the evidence " + quoted(id) + fault);
            }
            String explanation = Json.text(card, "explanation");
            cards.add(new Card(id, Texts.required(explanation, LONGEST_EXPLANATION, "The explanation of a card")));
        }
        return new Cards(List.copyOf(cards), experiment(answer.path("experiment_id"), prompt));
    }

    private static String experiment(JsonNode choice, Prompt prompt) {
        String id = choice.isMissingNode() || choice.isNull()
                ? Prompt.STOP
                : choice.stringValue(CanonicalJson.write(choice));
        if (!id.equals(Prompt.STOP) && !prompt.experiments().containsKey(id)) {
            throw new UserError("The reply chooses the experiment " + quoted(id) + ", which was not declared.");
        }
        return id;
    }

    private static String quoted(String id) {
        return "\"" + Phrases.cut(Phrases.oneLine(id), LONGEST_QUOTED_ID) + "\"";
    }

    private static JsonNode finishedPart(byte[] json) {
        ObjectNode answer = Json.object();
        ArrayNode cards = answer.putArray("cards");
        try (JsonParser parser = Json.parser(json, 0, json.length)) {
            parser.nextToken();
            for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                if (parser.nextToken() == JsonToken.START_ARRAY && name.equals("cards")) {
                    while (parser.nextToken() != JsonToken.END_ARRAY) {
                        cards.add(Json.currentValue(parser));
                    }
                } else {
                    answer.set(name, Json.currentValue(parser));
                }
            }
        } catch (JacksonException _) {
            // This is where the text was cut.
        }
        return answer;
    }

    /// The JSON schema of the replies that [#read] accepts for a prompt.
    public static ObjectNode schema(Prompt prompt) {
        List<String> ids = prompt.dossier().ids();
        ObjectNode card = closedObject(Json.object()
                .set("evidence_id", oneOf(ids.isEmpty() ? List.of("unused") : ids))
                .set("explanation", Json.object().put("type", "string")));
        List<String> choices = Stream.concat(prompt.experiments().keySet().stream(), Stream.of(Prompt.STOP))
                .toList();
        return closedObject(Json.object()
                .set(
                        "cards",
                        Json.object()
                                .put("type", "array")
                                .put("maxItems", ids.size())
                                .set("items", card))
                .set("experiment_id", oneOf(choices)));
    }

    private static ObjectNode oneOf(List<String> values) {
        return Json.object().put("type", "string").set("enum", Json.strings(values));
    }

    private static ObjectNode closedObject(ObjectNode properties) {
        return Json.object()
                .put("type", "object")
                .put("additionalProperties", false)
                .set("required", Json.strings(properties.propertyNames()))
                .set("properties", properties);
    }
}

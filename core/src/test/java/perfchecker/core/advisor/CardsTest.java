package perfchecker.core.advisor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;

class CardsTest {
    private static final String CARD = "{\"evidence_id\": \"a\", \"explanation\": \"It copies.\"}";
    private static final List<Cards.Card> ONE = List.of(new Cards.Card("a", "It copies."));

    private static Cards read(String text, boolean cutOff, Map<String, String> experiments) {
        var exhibit =
                new Exhibit(Exhibit.Kind.FINDING, "A finding", Json.object().put("id", "a"));
        Prompt prompt = Prompt.toNarrate(AdvisorFile.parse(Json.object()), List.of(exhibit, exhibit), experiments);
        assertThat(prompt.dossier().leftOut()).isEmpty();
        return Cards.read(new Reply(text, Json.object(), cutOff), prompt);
    }

    @Test
    void readsAFencedReply() {
        assertThat(read("```json\n{\"cards\": [" + CARD + "]}\n```", false, Map.of()))
                .isEqualTo(new Cards(ONE, "stop"));
    }

    @Test
    void aReplyThatWasCutOffKeepsItsFinishedCardsButChoosesNothing() {
        String text = "{\"cards\": [" + CARD + ", {\"evidence_id\": \"b";

        assertThat(read(text, true, Map.of()).cards()).isEqualTo(ONE);
        assertThatThrownBy(() -> read(text, true, Map.of("next", "Profile it"))).hasMessageContaining("max_tokens");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"cards": [CARD, CARD]}                               | twice
            {"cards": [{"evidence_id": "b", "explanation": "x"}]} | was not sent
            {"cards": [{"evidence_id": "a", "explanation": " "}]} | explanation
            {"cards": [CARD], "experiment_id": "other"}           | was not declared
            {"advice": "None"}                                    | no list of `cards`
            """)
    void anyViolationRejectsTheWholeReply(String reply, String cause) {
        assertThatThrownBy(() -> read(reply.replace("CARD", CARD), false, Map.of("next", "Profile it")))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(cause);
    }
}

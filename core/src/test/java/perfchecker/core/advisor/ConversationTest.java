package perfchecker.core.advisor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ConversationTest {
    @Test
    void anyHistoryIsCutToItsLatestWholeExchanges() {
        var random = new Random(7);
        for (int round = 0; round < 100; round++) {
            int longest = 1 + random.nextInt(Conversation.LONGEST_MESSAGE - 2);
            List<String> earlier = IntStream.range(0, 2 * random.nextInt(20))
                    .mapToObj(index -> index + "x".repeat(random.nextInt(longest)))
                    .toList();

            List<String> sent = Conversation.continuing(earlier, "Why?").messages();

            assertThat(sent.getLast()).isEqualTo("Why?");
            assertThat(sent.subList(0, sent.size() - 1))
                    .isEqualTo(earlier.subList(earlier.size() - sent.size() + 1, earlier.size()));
        }
    }
}

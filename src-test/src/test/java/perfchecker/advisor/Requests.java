package perfchecker.advisor;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import perfchecker.core.Job;
import perfchecker.core.advisor.AdvisorFile;
import perfchecker.core.advisor.Conversation;
import perfchecker.core.advisor.Ending;
import perfchecker.core.advisor.Narrative;
import perfchecker.core.advisor.Prompt;
import tools.jackson.databind.JsonNode;

/// Short ways to ask a provider.
final class Requests {
    private Requests() {}

    static Prompt chat(JsonNode document) {
        return Prompt.toChat(AdvisorFile.parse(document), List.of(), new Conversation(List.of("Why is it slow? 速度")));
    }

    /// A job that is cancelled as soon as the condition holds.
    static Job cancelledWhen(BooleanSupplier condition) {
        Job job = Job.unattended();
        Thread.startVirtualThread(() -> {
            while (!condition.getAsBoolean()) {
                LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
            }
            job.cancellation().request();
        });
        return job;
    }

    static void assertFails(Ending ending, String words, Narrative narrative) {
        assertThat(narrative.ending()).as(narrative.message()).isEqualTo(ending);
        assertThat(narrative.message()).contains(words);
    }
}

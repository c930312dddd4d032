package perfchecker.core.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;
import static perfchecker.core.judge.SampleJudgements.bytes;
import static perfchecker.core.judge.SampleJudgements.time;
import static perfchecker.core.judge.SampleJudgements.unmeasured;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class OutcomeTest {
    private static final Row SAME = time("same", Verdict.SAME, 1);
    private static final Row SLOWER = time("slow", Verdict.SLOWER, 1.2);
    private static final Row UNAVAILABLE = unmeasured("absent", Verdict.UNAVAILABLE, null);
    private static final Row BASELINE_FAILS = unmeasured("fixed", Verdict.FAILED, Side.BASELINE);

    static Stream<Arguments> outcomes() {
        Row fails = unmeasured("broken", Verdict.FAILED, Side.CANDIDATE);
        return Stream.of(
                arguments(0, "Nothing got slower", List.of(SAME)),
                arguments(0, "Nothing got slower; 1 of 1 case got faster", List.of(time("a", Verdict.FASTER, 0.5))),
                arguments(0, "Nothing got slower; 1 of 2 cases could not be compared", List.of(SAME, BASELINE_FAILS)),
                arguments(
                        0,
                        "No slowdown was found; 1 of 1 case stayed undecided",
                        List.of(time("a", Verdict.UNDECIDED, 0.8))),
                arguments(1, "1 of 2 cases got slower", List.of(SAME, SLOWER, bytes("slow", Verdict.SLOWER, 8, 16))),
                arguments(1, "1 of 1 case allocated more", List.of(SAME, bytes("same", Verdict.SLOWER, 0, 16))),
                arguments(1, "1 of 3 cases got slower and 1 failed", List.of(SLOWER, fails, UNAVAILABLE)),
                arguments(3, "There was no case to compare", List.of()),
                arguments(3, "No case could be compared", List.of(BASELINE_FAILS)),
                arguments(3, "1 of 2 cases could not run", List.of(SAME, UNAVAILABLE)),
                arguments(3, "1 of 2 cases may have got slower", List.of(SAME, time("a", Verdict.UNDECIDED, 1.06))),
                arguments(
                        3,
                        "1 of 2 cases may have got slower",
                        List.of(SAME, unmeasured("a", Verdict.UNDECIDED, null))));
    }

    @ParameterizedTest
    @MethodSource("outcomes")
    void rowsDecideTheExitCodeAndHeadline(int exitCode, String headline, List<Row> rows) {
        Judgement judgement = SampleJudgements.of(Shard.WHOLE, false, rows);

        assertThat(Outcome.of(judgement).exitCode()).isEqualTo(exitCode);
        assertThat(Outcome.headline(judgement)).isEqualTo(headline);
    }

    @Test
    void aCancelWinsOverASlowdown() {
        Judgement judgement = SampleJudgements.of(Shard.WHOLE, true, List.of(SLOWER, time("a", Verdict.UNDECIDED, 1)));

        assertThat(Outcome.of(judgement).exitCode()).isEqualTo(130);
        assertThat(Outcome.headline(judgement)).isEqualTo("Cancelled with 1 of 2 cases decided");
    }
}

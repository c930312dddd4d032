package perfchecker.core.proposal;

import static org.assertj.core.api.Assertions.assertThat;
import static perfchecker.core.judge.SampleJudgements.time;
import static perfchecker.core.judge.SampleJudgements.unmeasured;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Collector;
import perfchecker.core.judge.Estimate;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.SampleJudgements;
import perfchecker.core.judge.SavedJudgement;
import perfchecker.core.judge.Side;
import perfchecker.core.judge.Verdict;
import perfchecker.core.measure.Correctness;
import perfchecker.core.measure.Metric;

class VerificationTest {
    @Test
    void aCorrectAndFasterPatchSaysBoth() {
        var none = new Estimate(0, 0, 0, 8, 12, 0, true);
        Verification result = of(
                TestRun.Result.PASSED,
                time("f", Verdict.FASTER, 1 / 2.3),
                SampleJudgements.bytes("f", Verdict.FASTER, 640, 0),
                row(Metric.ALLOCATIONS, Correctness.PASSED, none));
        assertThat(result.headline()).isEqualTo("Correct, 2.3× faster, 0 allocations (was 12)");
        assertThat(result.standing()).isEqualTo(Verification.Standing.IMPROVED);
    }

    @Test
    void whatWasNotCheckedIsNeverGreen() {
        Row unchecked = row(Metric.TIME, Correctness.NOT_CHECKED, new Estimate(0.5, 0.4, 0.6, 8, 2, 1, false));
        Map<String, Verification> results = Map.of(
                "Correctness not checked, 2.0× faster",
                of(TestRun.Result.SKIPPED, unchecked),
                "Correct in 1 of 2 cases (the rest not checked), f 2.0× faster",
                of(TestRun.Result.SKIPPED, unchecked, time("g", Verdict.SAME, 1)),
                "Correct (tests fail, as before), 2.0× faster",
                of(TestRun.Result.FAILED_BEFORE, time("f", Verdict.FASTER, 0.5)),
                "Correct, no faster",
                of(TestRun.Result.PASSED, time("f", Verdict.SAME, 1)),
                "Correct, 1 of 1 without a verdict on time",
                of(TestRun.Result.PASSED, time("f", Verdict.UNDECIDED, 0.9)),
                "Tests pass, no case to measure",
                of(TestRun.Result.PASSED));
        results.forEach((headline, result) -> {
            assertThat(result.headline()).isEqualTo(headline);
            assertThat(result.standing()).isEqualTo(Verification.Standing.UNPROVEN);
        });
    }

    @Test
    void aGainHidesNoLossOrFailure() {
        Row gain = time("f", Verdict.FASTER, 0.25);
        Map<String, Verification> results = Map.of(
                "Correct, g 1.50× slower; f 4.0× faster",
                of(TestRun.Result.PASSED, gain, time("g", Verdict.SLOWER, 1.5)),
                "Failed: g does not run",
                of(TestRun.Result.PASSED, gain, unmeasured("g", Verdict.FAILED, Side.CANDIDATE)),
                "Failed: the package's tests fail",
                of(TestRun.Result.FAILED, gain));
        results.forEach((headline, result) -> {
            assertThat(result.headline()).isEqualTo(headline);
            assertThat(result.standing()).isEqualTo(Verification.Standing.FAILED);
        });
    }

    private static Row row(Metric metric, Correctness correctness, Estimate estimate) {
        return new Row(
                CaseId.of("f"), metric, Verdict.FASTER, correctness, Collector.TIMER, estimate, null, List.of(), null);
    }

    private static Verification of(TestRun.Result tests, Row... rows) {
        var saved = new SavedJudgement(Path.of("report"), SampleJudgements.of(rows));
        return new Verification("commit", saved, "", new TestRun(tests, ""));
    }
}

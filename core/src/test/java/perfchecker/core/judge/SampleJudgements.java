package perfchecker.core.judge;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Collector;
import perfchecker.core.measure.Correctness;
import perfchecker.core.measure.Metric;

/// Small judgements for tests of outcomes and reports.
public final class SampleJudgements {
    public static final JudgedRevision BASELINE =
            new JudgedRevision("main", "a".repeat(40), "Release 1.2", false, false, "the merge base with main");
    public static final JudgedRevision CANDIDATE =
            new JudgedRevision("work tree", "b".repeat(40), "Tidy the parser", true, true, "");

    private SampleJudgements() {}

    public static Judgement of(Row... rows) {
        return of(Shard.WHOLE, false, List.of(rows));
    }

    public static Judgement of(Shard shard, boolean cancelled, List<Row> rows) {
        Instant start = Instant.parse("2026-01-31T09:05:07.120Z");
        Duration elapsed = Duration.ofMillis(12_345);
        return new Judgement(
                "Demo", BASELINE, CANDIDATE, 0.05, shard, "1.12.5", start, elapsed, cancelled, List.of(), rows);
    }

    public static Row time(String id, Verdict verdict, double ratio) {
        var estimate = new Estimate(ratio, ratio - 0.02, ratio + 0.02, 8, 1000, 1000 * ratio, false);
        return measured(id, Metric.TIME, verdict, estimate);
    }

    public static Row bytes(String id, Verdict verdict, double before, double after) {
        double ratio = before == after ? 1 : after / before;
        return measured(id, Metric.BYTES, verdict, new Estimate(ratio, ratio, ratio, 8, before, after, true));
    }

    public static Row unmeasured(String id, Verdict verdict, Side failedSide, String... notes) {
        return new Row(
                CaseId.of(id),
                Metric.TIME,
                verdict,
                Correctness.NOT_CHECKED,
                Collector.TIMER,
                null,
                failedSide,
                List.of(notes),
                null);
    }

    private static Row measured(String id, Metric metric, Verdict verdict, Estimate estimate) {
        return new Row(
                CaseId.of(id),
                metric,
                verdict,
                Correctness.PASSED,
                Collector.TIMER,
                estimate,
                null,
                List.of(),
                "perf/cases.jl");
    }
}

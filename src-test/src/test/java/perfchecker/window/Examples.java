package perfchecker.window;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import perfchecker.core.Sha256;
import perfchecker.core.bisect.Bisection;
import perfchecker.core.bisect.Bisection.Culprit;
import perfchecker.core.bisect.Bisection.Probe;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Collector;
import perfchecker.core.judge.Estimate;
import perfchecker.core.judge.JudgedRevision;
import perfchecker.core.judge.Judgement;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.Shard;
import perfchecker.core.judge.Side;
import perfchecker.core.judge.Verdict;
import perfchecker.core.measure.Correctness;
import perfchecker.core.measure.Metric;
import perfchecker.core.measure.Samples;
import perfchecker.core.source.Commit;

/// A package's history and verdicts, for the windows to show.
final class Examples {
    static final Instant NOON = Instant.parse("2026-03-02T12:00:00Z");
    /// Oldest first.
    static final List<Commit> COMMITS = IntStream.range(0, 12)
            .mapToObj(index -> new Commit(
                    Sha256.of("commit " + index).substring(0, 40), List.of(), "Change " + index, "Example", NOON))
            .toList();
    static final Row SLOWER = row("tokenize", Metric.TIME, Verdict.SLOWER, 1.42);
    static final List<Row> ROWS = List.of(
            row("render", Metric.TIME, Verdict.SAME, 1.004),
            row("render", Metric.BYTES, Verdict.SAME, 1),
            SLOWER,
            row("tokenize", Metric.BYTES, Verdict.SLOWER, 2.5),
            row("wrap", Metric.TIME, Verdict.FASTER, 0.81),
            new Row(
                    CaseId.of("broken_case"),
                    Metric.TIME,
                    Verdict.FAILED,
                    Correctness.FAILED,
                    Collector.TIMER,
                    null,
                    Side.CANDIDATE,
                    List.of("perf/cases.jl:7: verify returned false"),
                    "perf/cases.jl"));

    private Examples() {}

    static Row row(String id, Metric metric, Verdict verdict, double ratio) {
        var estimate = new Estimate(ratio, ratio * 0.97, ratio * 1.03, 8, 1760, 1760 * ratio, false);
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

    static Judgement judgement(String baseline, boolean cancelled) {
        return new Judgement(
                "Words",
                new JudgedRevision(baseline, COMMITS.getFirst().hash(), "Change 0", false, false, ""),
                new JudgedRevision("work tree", COMMITS.getLast().hash(), "Change 11", true, true, ""),
                0.05,
                Shard.WHOLE,
                "1.12.5",
                NOON,
                Duration.ofSeconds(14),
                cancelled,
                List.of(),
                ROWS);
    }

    static Samples samples(double typicalNanos) {
        double[] values = new Random(5)
                .doubles(600)
                .map(uniform -> typicalNanos * (1 + 0.02 * Math.log(uniform / (1 - uniform)) + 0.001 / uniform))
                .toArray();
        return new Samples(values, values, values, values);
    }

    /// A search that has tried one commit, or that has ended on commit 7.
    static Bisection bisection(boolean finished) {
        var early = new Probe(COMMITS.get(5), 1.01, "");
        if (!finished) {
            Set<String> suspects =
                    COMMITS.subList(6, 12).stream().map(Commit::hash).collect(Collectors.toSet());
            return new Bisection(SLOWER.id(), Metric.TIME, COMMITS, List.of(early), suspects, List.of(), List.of());
        }
        List<Probe> probes = List.of(
                early,
                new Probe(COMMITS.get(8), null, "does not load"),
                new Probe(COMMITS.get(7), 1.42, ""),
                new Probe(COMMITS.get(6), 0.99, ""));
        String diff =
                "--- a/src/Words.jl\n+++ b/src/Words.jl\n@@ -1 +1 @@\n-f(x) = split(x)\n+f(x) = String.(split(x))\n";
        var culprit = new Culprit(COMMITS.get(7), COMMITS.get(6), SLOWER.estimate(), List.of(), diff);
        return new Bisection(SLOWER.id(), Metric.TIME, COMMITS, probes, Set.of(), List.of(culprit), List.of());
    }
}

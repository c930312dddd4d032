package perfchecker.core.paired;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import perfchecker.core.cases.Case;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Matchup;
import perfchecker.core.judge.Estimate;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.Side;
import perfchecker.core.judge.Verdict;
import perfchecker.core.measure.Correctness;
import perfchecker.core.measure.Failure;
import perfchecker.core.measure.Measurement;
import perfchecker.core.measure.Metric;
import perfchecker.core.measure.Samples;
import perfchecker.core.measure.Status;

/// All that the pairs have shown about one case.
public final class CaseTrial {
    private static final int MAX_KEPT_SAMPLES = 200;

    private final Matchup matchup;
    private final Map<Metric, MetricTrial> metrics = new EnumMap<>(Metric.class);
    private final List<PairOutcome.Measured> pairs = new ArrayList<>();
    private PairOutcome.@Nullable Failed failed;
    private boolean isolated;

    CaseTrial(Matchup matchup, Set<Metric> judged, Tolerance tolerance) {
        this.matchup = matchup;
        for (Metric metric : judged) {
            // What compiling allocates says little about the package, and never repeats.
            if (metric == Metric.TIME || matchup.candidate() instanceof Case.WarmOperation) {
                metrics.put(metric, new MetricTrial(tolerance));
            }
        }
    }

    public Matchup matchup() {
        return matchup;
    }

    public Optional<PairOutcome.Failed> failure() {
        return Optional.ofNullable(failed);
    }

    /// Whether the case failed among others, and from then on gets processes of its own.
    boolean isIsolated() {
        return isolated;
    }

    Collection<MetricTrial> metrics() {
        return failed == null ? metrics.values() : List.of();
    }

    int pairsWanted(Stage stage) {
        return metrics().stream()
                .mapToInt(metric -> metric.pairsWanted(stage))
                .max()
                .orElse(0);
    }

    void add(PairOutcome outcome, Stage stage, boolean alone) {
        switch (outcome) {
            case PairOutcome.Measured measured -> {
                pairs.add(measured);
                metrics.forEach((metric, trial) -> trial.add(measured.rounds().reduce(metric), stage));
            }
            case PairOutcome.Failed failure when !alone && failure.failure().mayBeInterference() -> isolated = true;
            case PairOutcome.Failed failure -> failed = failure;
        }
    }

    public List<Row> rows() {
        if (failed != null) {
            return List.of(failedRow(failed));
        }
        if (pairs.isEmpty()) {
            return List.of(row(Metric.TIME, Verdict.UNDECIDED, Correctness.NOT_CHECKED, null, null, List.of()));
        }
        var rows = new ArrayList<Row>();
        metrics.forEach((metric, trial) -> {
            List<String> notes = metric == Metric.TIME ? timeNotes() : List.of();
            Estimate estimate = trial.estimate().orElse(null);
            rows.add(row(metric, trial.verdict(), pairs.getFirst().correctness(), estimate, null, notes));
        });
        return rows;
    }

    private List<String> timeNotes() {
        var notes = new ArrayList<>(pairs.getFirst().notes());
        if (isolated) {
            notes.add("It failed in a process shared with other cases, but runs alone.");
        }
        return notes;
    }

    private Row failedRow(PairOutcome.Failed outcome) {
        Failure failure = outcome.failure();
        boolean onlyCandidate = outcome.side() == Side.CANDIDATE && outcome.otherSide() != null;
        Correctness correctness = correctnessOf(Side.CANDIDATE, outcome);
        if (failure.status() == Status.UNAVAILABLE) {
            return row(Metric.TIME, Verdict.UNAVAILABLE, correctness, null, null, List.of(failure.message()));
        }
        if (failure.status() == Status.TIMEOUT && onlyCandidate) {
            String note = "Only the candidate timed out. " + failure.message();
            return row(Metric.TIME, Verdict.SLOWER, correctness, null, null, List.of(note));
        }
        String where =
                outcome.otherSide() == null ? "both sides" : outcome.side().pick("the baseline", "the candidate");
        String note = "On " + where + ": " + failure.message();
        return row(Metric.TIME, Verdict.FAILED, correctness, null, outcome.side(), List.of(note));
    }

    private static Correctness correctnessOf(Side side, PairOutcome.Failed outcome) {
        Correctness other = outcome.otherSide();
        return side == outcome.side() || other == null ? outcome.failure().correctness() : other;
    }

    private Row row(
            Metric metric,
            Verdict verdict,
            Correctness correctness,
            @Nullable Estimate estimate,
            @Nullable Side failedSide,
            List<String> notes) {
        Case candidate = matchup.candidate();
        return new Row(
                matchup.id(),
                metric,
                verdict,
                correctness,
                candidate.collector(),
                estimate,
                failedSide,
                notes,
                candidate.sourceFile().orElse(null));
    }

    /// What one side gave, thinned evenly to a size that is quick to save and to draw. Empty if it gave nothing.
    public Optional<Measurement> measurement(Side side) {
        Collector collector = matchup.on(side).collector();
        if (failed != null && (failed.side() == side || failed.otherSide() == null)) {
            return Optional.of(Measurement.failed(matchup.id(), collector, failed.failure()));
        }
        Samples all = Samples.concat(
                pairs.stream().map(pair -> pair.rounds().samples(side)).toList());
        return pairs.stream()
                .findFirst()
                .map(first -> new Measurement(
                        matchup.id(),
                        Status.COMPLETE,
                        first.correctness(),
                        "",
                        collector,
                        first.collectorVersion(),
                        first.evaluations(),
                        all.thinnedTo(MAX_KEPT_SAMPLES)));
    }
}

package perfchecker.julia.control;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import perfchecker.core.cases.Case;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Workload;
import perfchecker.core.judge.Side;
import perfchecker.core.paired.Batch;
import perfchecker.core.report.Units;
import perfchecker.julia.worker.Worker;
import perfchecker.julia.worker.WorkerFailure;

/// How a case is sampled, the same on both sides and in every pair.
///
/// @param notes cautions about the case, as sentences
/// @param firstRound a round that already followed the plan, and took too long to throw away
record Calibration(
        Worker.BatchPlan plan, List<String> notes, @Nullable Both<Batch> firstRound) {
    /// Short, so that both sides of a round meet the same machine and few batches meet an interruption.
    private static final double BATCH_NANOS = 1e6;

    private static final double LONG_OPERATION_NANOS = 20e6;
    private static final int MAX_SAMPLES = 50;
    private static final Worker.BatchPlan PROBE = new Worker.BatchPlan(3, 1, 1);

    /// Below this, reading the clock is a noticeable part of a sample.
    private static final double SHORT_OPERATION_NANOS = 1000;

    private static final double SAMPLE_NANOS = 10_000;
    private static final int MAX_EVALUATIONS = 1000;

    /// States that are prepared ahead should still be in the processor's cache when their turn comes.
    private static final double MAX_WAITING_STATE_BYTES = 256 << 10;

    private static final double CLOCK_ALLOWANCE_NANOS = 150;

    static Calibration of(Duel duel, Case.WarmOperation operation) {
        int stated = duel.defined(Side.CANDIDATE).statedEvaluations();
        var single = new Worker.BatchPlan(1, Math.max(stated, 1), 0);
        Both<Batch> first = duel.round(single);
        if (largest(first, Batch::elapsedNanos) > LONG_OPERATION_NANOS) {
            return new Calibration(single, List.of(), first);
        }
        Both<Batch> probe = duel.round(probeOf(single.evaluations()));
        int evaluations = single.evaluations();
        int wanted = stated == 0 ? wantedEvaluations(probe, operation) : 0;
        Optional<Both<Batch>> batched = wanted > 1 ? tryBatches(duel, probe, wanted) : Optional.empty();
        if (batched.isPresent()) {
            probe = batched.get();
            evaluations = wanted;
        }
        double nanosPerSample = perSample(largest(probe, Batch::elapsedNanos));
        int samples = Math.clamp(Math.round(BATCH_NANOS / nanosPerSample), 1, MAX_SAMPLES);
        var plan = new Worker.BatchPlan(samples, evaluations, nanosPerSample < 2 * BATCH_NANOS ? 1 : 0);
        return new Calibration(plan, floorNotes(duel, probe, operation, evaluations), null);
    }

    private static Worker.BatchPlan probeOf(int evaluations) {
        return new Worker.BatchPlan(PROBE.samples(), evaluations, PROBE.discarded());
    }

    private static int wantedEvaluations(Both<Batch> probe, Case.WarmOperation operation) {
        double nanos = largest(probe, Calibration::fastestNanos);
        if (nanos > SHORT_OPERATION_NANOS) {
            return 1;
        }
        double wanted = Math.min(MAX_EVALUATIONS, SAMPLE_NANOS / Math.max(nanos, 1));
        if (!(operation.workload() instanceof Workload.SuiteLeaf)) {
            wanted = Math.min(
                    wanted, MAX_WAITING_STATE_BYTES / Math.max(1, perSample(largest(probe, Batch::garbageBytes))));
            wanted = Math.min(wanted, BATCH_NANOS / perSample(largest(probe, Batch::elapsedNanos)));
        }
        return (int) wanted;
    }

    /// Empty if evaluations in a row do other work than single ones: they share state, fail, or get much cheaper.
    private static Optional<Both<Batch>> tryBatches(Duel duel, Both<Batch> single, int evaluations) {
        try {
            if (!Arrays.stream(Side.values()).allMatch(side -> duel.ask(side, Worker::allowsBatches))) {
                return Optional.empty();
            }
            Both<Batch> batched = duel.round(probeOf(evaluations));
            boolean sameWork = Arrays.stream(Side.values())
                    .allMatch(side ->
                            2 * fastestNanos(batched.on(side)) > fastestNanos(single.on(side)) - CLOCK_ALLOWANCE_NANOS);
            return sameWork ? Optional.of(batched) : Optional.empty();
        } catch (WorkerFailure e) {
            if (!duel.isAlive()) {
                throw e;
            }
            return Optional.empty();
        }
    }

    private static List<String> floorNotes(
            Duel duel, Both<Batch> probe, Case.WarmOperation operation, int evaluations) {
        double nanos =
                probe.stream().mapToDouble(Calibration::fastestNanos).min().orElseThrow();
        if (nanos > CLOCK_ALLOWANCE_NANOS) {
            return List.of();
        }
        boolean isLeaf = operation.workload() instanceof Workload.SuiteLeaf;
        Collector collector = isLeaf ? Collector.TIMER : operation.collector();
        double floor = duel.ask(Side.CANDIDATE, (worker, _) -> worker.emptyLoopNanos(collector, evaluations));
        // A leaf pays for a call that the empty loop does not make.
        double allowance = isLeaf ? 2 : 0.5;
        return nanos > 1.5 * floor + allowance
                ? List.of()
                : List.of("At " + Units.time(nanos)
                        + " it is as fast as an empty loop. The compiler may have folded the work to a constant.");
    }

    private static double perSample(double probeTotal) {
        return probeTotal / (PROBE.samples() + PROBE.discarded());
    }

    private static double fastestNanos(Batch batch) {
        return Arrays.stream(batch.samples().nanos()).min().orElseThrow();
    }

    private static double largest(Both<Batch> round, ToDoubleFunction<Batch> quantity) {
        return round.stream().mapToDouble(quantity).max().orElseThrow();
    }
}

package perfchecker.julia.control;

import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import perfchecker.core.cases.Case;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Matchup;
import perfchecker.core.judge.Side;
import perfchecker.core.paired.Batch;
import perfchecker.core.paired.PairOutcome;
import perfchecker.core.paired.Rounds;
import perfchecker.core.paired.Stage;
import perfchecker.core.paired.Tolerance;
import perfchecker.julia.worker.Worker;
import perfchecker.julia.worker.WorkerFailure;

/// Measures warm operations in one pair of workers.
final class WarmMeasuring {
    /// Past this a noisy case is better served by another pair than by more rounds.
    private static final Duration TIME_PER_CASE = Duration.ofMillis(200);

    private final Tolerance tolerance;
    private final Duration timeout;
    private final RandomGenerator random;
    private final Map<CaseId, Calibration> calibrations = new HashMap<>();

    WarmMeasuring(Tolerance tolerance, Duration timeout, RandomGenerator random) {
        this.tolerance = tolerance;
        this.timeout = timeout;
        this.random = random;
    }

    Map<CaseId, PairOutcome> measure(WorkerPair pair, List<Matchup> matchups, Stage stage, BooleanSupplier outOfTime) {
        long sharedLayout = random.nextLong();
        Both<Random> layouts = Both.of(_ -> new Random(stage == Stage.SCREENING ? sharedLayout : random.nextLong()));
        Both<List<Attempt<Worker.Defined>>> warmed = pair.warmUp(matchups, layouts, outOfTime);

        var outcomes = new HashMap<CaseId, PairOutcome>();
        var ready = new LinkedHashMap<Matchup, Both<Worker.Defined>>();
        for (int index = 0;
                index < Math.min(warmed.baseline().size(), warmed.candidate().size());
                index++) {
            Matchup matchup = matchups.get(index);
            var attempts =
                    new Both<>(warmed.baseline().get(index), warmed.candidate().get(index));
            Attempt.failure(attempts, timeout)
                    .ifPresentOrElse(
                            failed -> outcomes.put(matchup.id(), failed),
                            () -> ready.put(
                                    matchup, Both.of(side -> attempts.on(side).result())));
        }
        for (var entry : ready.entrySet()) {
            if (!pair.isAlive() || (!outcomes.isEmpty() && outOfTime.getAsBoolean())) {
                break;
            }
            outcomes.put(entry.getKey().id(), time(pair, entry.getKey(), entry.getValue()));
        }
        return outcomes;
    }

    private PairOutcome time(WorkerPair pair, Matchup matchup, Both<Worker.Defined> defined) {
        var duel = new Duel(pair.workers(), defined, random);
        try {
            return alternate(duel, matchup);
        } catch (WorkerFailure e) {
            Side side = duel.lastAsked();
            return new PairOutcome.Failed(
                    side, pair.explain(side, e), defined.on(side.other()).correctness());
        }
    }

    private PairOutcome alternate(Duel duel, Matchup matchup) {
        long start = System.nanoTime();
        var rounds = new Rounds();
        Calibration calibration = calibrations.get(matchup.id());
        if (calibration == null) {
            calibration = Calibration.of(duel, (Case.WarmOperation) matchup.candidate());
            calibrations.put(matchup.id(), calibration);
            Optional.ofNullable(calibration.firstRound())
                    .ifPresent(round -> rounds.add(round.baseline(), round.candidate()));
        }
        while (rounds.count() == 0
                || (!rounds.isPrecise(tolerance) && System.nanoTime() - start < TIME_PER_CASE.toNanos())) {
            Both<Batch> round = duel.round(calibration.plan());
            rounds.add(round.baseline(), round.candidate());
        }
        Worker.Defined candidate = duel.defined(Side.CANDIDATE);
        return new PairOutcome.Measured(
                rounds,
                candidate.correctness(),
                calibration.plan().evaluations(),
                candidate.collectorVersion(),
                Stream.concat(candidate.notes().stream(), calibration.notes().stream())
                        .toList());
    }
}

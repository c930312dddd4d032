package perfchecker.julia.control;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import perfchecker.core.UserError;
import perfchecker.core.cases.Matchup;
import perfchecker.core.judge.Side;
import perfchecker.core.measure.Correctness;
import perfchecker.core.measure.Failure;
import perfchecker.core.profile.ProfileKind;
import perfchecker.core.profile.Recording;
import perfchecker.julia.worker.Profiler;
import perfchecker.julia.worker.Worker;

/// Profiles one case in a pair of workers. The sides take turns, so that both meet the same machine.
final class PairProfiling {
    private static final int TURNS = 5;

    private PairProfiling() {}

    static Map<Side, Recording> record(WorkerPair pair, Matchup matchup, ProfileKind kind, List<Side> sides) {
        Both<List<Attempt<Worker.Defined>>> warmed =
                pair.warmUp(List.of(matchup), Both.of(_ -> new Random(0)), () -> false);
        var profilers = new EnumMap<Side, Profiler>(Side.class);
        for (Side side : sides) {
            Worker.Defined defined = required(side, warmed.on(side).getFirst());
            profilers.put(side, new Profiler(pair.worker(side), defined, kind, Profiler.Tuning.USUAL));
        }
        for (int turn = 0; turn < TURNS; turn++) {
            profilers.forEach((side, profiler) -> on(pair, side, () -> {
                profiler.sample(TURNS);
                return profiler;
            }));
        }
        // Looking frames up takes long and is not timed, but recording allocations runs the workload.
        Stream<Side> order = kind == ProfileKind.ALLOC ? sides.stream() : sides.parallelStream();
        return order.collect(
                Collectors.toMap(side -> side, side -> on(pair, side, requireNonNull(profilers.get(side))::finish)));
    }

    private static <T> T on(WorkerPair pair, Side side, Supplier<T> step) {
        return required(side, pair.attempt(side, _ -> step.get(), _ -> Correctness.NOT_CHECKED));
    }

    private static <T> T required(Side side, Attempt<T> attempt) {
        if (attempt instanceof Attempt.Failed<T>(Failure failure)) {
            throw new UserError("Cannot profile" + side.pick(" the baseline", "") + ": " + failure.message());
        }
        return attempt.result();
    }
}

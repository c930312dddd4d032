package perfchecker.julia.control;

import java.util.function.BiFunction;
import java.util.random.RandomGenerator;
import perfchecker.core.judge.Side;
import perfchecker.core.paired.Batch;
import perfchecker.julia.worker.Worker;

/// One case in a warmed pair: the sides take turns while the other sleeps.
final class Duel {
    private final Both<Worker> workers;
    private final Both<Worker.Defined> cases;
    private final RandomGenerator random;
    private Side opener = Side.BASELINE;
    private Side working = Side.CANDIDATE;
    private int rounds;

    Duel(Both<Worker> workers, Both<Worker.Defined> cases, RandomGenerator random) {
        this.workers = workers;
        this.cases = cases;
        this.random = random;
    }

    Worker.Defined defined(Side side) {
        return cases.on(side);
    }

    /// The side that was asked last, and so the one to blame for a [WorkerFailure].
    Side lastAsked() {
        return working;
    }

    boolean isAlive() {
        return workers.stream().allMatch(Worker::isAlive);
    }

    <T> T ask(Side side, BiFunction<Worker, Worker.Defined, T> question) {
        working = side;
        return question.apply(workers.on(side), cases.on(side));
    }

    /// One batch from each side, with equal seeds and on one core. Of two rounds, each side opens one.
    Both<Batch> round(Worker.BatchPlan plan) {
        opener = rounds++ % 2 == 0 && random.nextBoolean() ? opener : opener.other();
        int seed = random.nextInt(Integer.MAX_VALUE);
        Worker.Taken first = ask(opener, (worker, defined) -> worker.takeBatch(defined, plan, seed, Worker.ANY_CORE));
        Worker.Taken second =
                ask(opener.other(), (worker, defined) -> worker.takeBatch(defined, plan, seed, first.core()));
        return Both.of(side -> side == opener ? first.batch() : second.batch());
    }
}

package perfchecker.julia.control;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import perfchecker.core.Job;
import perfchecker.core.cases.Case;
import perfchecker.core.cases.Matchup;
import perfchecker.core.cases.Workload;
import perfchecker.core.judge.Side;
import perfchecker.core.measure.Correctness;
import perfchecker.core.measure.Failure;
import perfchecker.core.measure.Status;
import perfchecker.core.suite.Qualification;
import perfchecker.julia.worker.Launch;
import perfchecker.julia.worker.Worker;
import perfchecker.julia.worker.WorkerFailure;
import perfchecker.julia.worker.Workers;

/// Two fresh workers, each with its revision of the package loaded, that serve one round of evidence.
final class WorkerPair implements AutoCloseable {
    private final Both<PreparedRevision> revisions;
    private final Duration timeout;
    private final List<Worker> started = new CopyOnWriteArrayList<>();
    private final Both<Attempt<Worker>> workers;

    /// What both sides draw their random inputs from.
    private final int seed;

    WorkerPair(
            Workers launcher,
            Both<PreparedRevision> revisions,
            CodeAlignment alignment,
            Duration timeout,
            int seed,
            Job job) {
        this.revisions = revisions;
        this.timeout = timeout;
        this.seed = seed;
        try {
            workers = Both.inParallel(side -> start(launcher, revisions.on(side), alignment, job));
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    private Attempt<Worker> start(Workers launcher, PreparedRevision revision, CodeAlignment alignment, Job job) {
        Launch launch = revision.launch(Launch.CompiledCode.FRESH).withBackEndOptions(alignment.options());
        Worker worker = launcher.start(launch, timeout, job);
        started.add(worker);
        return Attempt.of(
                revision,
                () -> {
                    revision.importInto(worker);
                    return worker;
                },
                _ -> Correctness.NOT_CHECKED);
    }

    boolean isAlive() {
        return workers.stream()
                .allMatch(worker -> worker instanceof Attempt.Done<Worker> done
                        && done.value().isAlive());
    }

    Both<Worker> workers() {
        return Both.of(this::worker);
    }

    Worker worker(Side side) {
        return workers.on(side).result();
    }

    /// Runs a step on one side, which fails at once if the package did not load there.
    <T> Attempt<T> attempt(Side side, Function<Worker, T> step, Function<T, Correctness> correctness) {
        return switch (workers.on(side)) {
            case Attempt.Failed<Worker>(Failure failure) -> new Attempt.Failed<>(failure);
            case Attempt.Done<Worker> done ->
                Attempt.of(revisions.on(side), () -> step.apply(done.value()), correctness);
        };
    }

    Attempt<List<Worker.Leaf>> listSuite(Side side) {
        return attempt(side, worker -> worker.listSuite(seed), _ -> Correctness.NOT_CHECKED);
    }

    /// Loads and runs each case once, so that nothing is left to compile. A side stops where its worker dies.
    ///
    /// @param layouts gives each side its stream of paddings
    Both<List<Attempt<Worker.Defined>>> warmUp(
            List<Matchup> matchups, Both<Random> layouts, BooleanSupplier outOfTime) {
        return Both.inParallel(side -> {
            var attempts = new ArrayList<Attempt<Worker.Defined>>();
            for (Matchup matchup : matchups) {
                if (hasDied(side) || outOfTime.getAsBoolean()) {
                    break;
                }
                var operation = (Case.WarmOperation) matchup.on(side);
                int layout = layouts.on(side).nextInt(Integer.MAX_VALUE);
                boolean isLast = attempts.size() == matchups.size() - 1;
                attempts.add(attempt(
                        side, worker -> warmUp(worker, operation, side, layout, isLast), Worker.Defined::correctness));
            }
            return attempts;
        });
    }

    private Worker.Defined warmUp(Worker worker, Case.WarmOperation operation, Side side, int layout, boolean isLast) {
        Worker.Defined defined =
                worker.define(operation, revisions.on(side).environment().packageName(), seed, layout);
        if (operation.workload() instanceof Workload.FeatureFile file) {
            requireQualified(worker.qualify(defined, file.feature(), true));
        }
        worker.warmUp(defined, seed);
        if (isLast) {
            worker.settle();
        }
        return defined;
    }

    private static void requireQualified(Qualification qualification) {
        Optional<Failure> failure = qualification
                .blockage()
                .map(cause -> Failure.certain(Status.UNAVAILABLE, cause))
                .or(() -> qualification
                        .objection()
                        .map(cause -> new Failure(Status.INVALID, Correctness.FAILED, cause, true)));
        if (failure.isPresent()) {
            throw new WorkerFailure(failure.get());
        }
    }

    Failure explain(Side side, WorkerFailure thrown) {
        return revisions.on(side).explain(thrown);
    }

    /// Whether a worker ended after it had loaded its package.
    boolean hasDied() {
        return hasDied(Side.BASELINE) || hasDied(Side.CANDIDATE);
    }

    private boolean hasDied(Side side) {
        return workers.on(side) instanceof Attempt.Done<Worker> done
                && !done.value().isAlive();
    }

    @Override
    public void close() {
        started.forEach(Worker::close);
    }
}

package perfchecker.julia.control;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import perfchecker.core.Folders;
import perfchecker.core.Job;
import perfchecker.core.cases.Case;
import perfchecker.core.cases.Matchup;
import perfchecker.core.judge.Side;
import perfchecker.core.measure.Correctness;
import perfchecker.core.paired.Batch;
import perfchecker.core.paired.PairOutcome;
import perfchecker.core.paired.Rounds;
import perfchecker.julia.worker.Launch;
import perfchecker.julia.worker.Worker;
import perfchecker.julia.worker.Workers;

/// Measures what happens once in a process, with a new process for each sample and one process at a time.
///
/// These run with native images, as users do. The images go to depots of their own, where no warm case finds them.
final class ColdMeasuring implements AutoCloseable {
    private static final Duration TIME_PER_CASE = Duration.ofSeconds(1);

    private final Workers workers;
    private final Both<PreparedRevision> revisions;
    private final Duration timeout;
    private final RandomGenerator random;
    private final Job job;
    private final Path depots;
    private @Nullable Both<Attempt<Sample>> builds;

    private record Sample(Batch batch, Correctness correctness) {}

    ColdMeasuring(
            Workers workers, Both<PreparedRevision> revisions, Duration timeout, RandomGenerator random, Job job) {
        this.workers = workers;
        this.revisions = revisions;
        this.timeout = timeout;
        this.random = random;
        this.job = job;
        try {
            this.depots = Files.createTempDirectory("perfchecker-latency");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    PairOutcome measure(Matchup matchup) {
        if (builds == null) {
            builds = Both.inParallel(side -> sample(side, new Case.Load(), 0));
        }
        Optional<PairOutcome> unbuilt = Attempt.failure(builds, timeout);
        if (unbuilt.isPresent()) {
            return unbuilt.get();
        }
        var rounds = new Rounds();
        long start = System.nanoTime();
        Correctness correctness;
        do {
            Both<Attempt<Sample>> round = round(matchup);
            Optional<PairOutcome> failed = Attempt.failure(round, timeout);
            if (failed.isPresent()) {
                return failed.get();
            }
            rounds.add(round.baseline().result().batch, round.candidate().result().batch);
            correctness = round.candidate().result().correctness;
        } while (System.nanoTime() - start < TIME_PER_CASE.toNanos());
        return new PairOutcome.Measured(
                rounds, correctness, 1, revisions.candidate().runtime().version(), List.of());
    }

    private Both<Attempt<Sample>> round(Matchup matchup) {
        int seed = random.nextInt(Integer.MAX_VALUE);
        Side opener = random.nextBoolean() ? Side.BASELINE : Side.CANDIDATE;
        Attempt<Sample> first = sample(opener, (Case.ColdProcess) matchup.on(opener), seed);
        Attempt<Sample> second = sample(opener.other(), (Case.ColdProcess) matchup.on(opener.other()), seed);
        return Both.of(side -> side == opener ? first : second);
    }

    private Attempt<Sample> sample(Side side, Case.ColdProcess cold, int seed) {
        PreparedRevision revision = revisions.on(side);
        Launch launch = revision.launch(Launch.CompiledCode.IMAGE).withFirstDepot(depots.resolve(side.name()));
        try (Worker worker = workers.start(launch, timeout, job)) {
            return Attempt.of(revision, () -> sample(worker, revision, cold, seed), Sample::correctness);
        }
    }

    private static Sample sample(Worker worker, PreparedRevision revision, Case.ColdProcess cold, int seed) {
        String name = revision.environment().packageName();
        return switch (cold) {
            case Case.Precompile _ -> new Sample(worker.precompile(name), Correctness.NOT_CHECKED);
            case Case.Load _ -> new Sample(revision.importInto(worker), Correctness.NOT_CHECKED);
            case Case.FirstCall(Case.WarmOperation operation) -> {
                revision.importInto(worker);
                Worker.Defined defined = worker.define(operation, name, seed, seed);
                yield new Sample(worker.timeFirstCall(defined), defined.correctness());
            }
        };
    }

    @Override
    public void close() {
        try {
            Folders.delete(depots);
        } catch (IOException e) {
            job.log().accept("Could not remove " + depots + ": " + e);
        }
    }
}

package perfchecker.julia.control;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import perfchecker.core.Job;
import perfchecker.core.cases.Case;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Matchup;
import perfchecker.core.judge.Side;
import perfchecker.core.measure.EnvironmentProvenance;
import perfchecker.core.measure.Failure;
import perfchecker.core.paired.PairOutcome;
import perfchecker.core.paired.PairSource;
import perfchecker.core.paired.Stage;
import perfchecker.core.paired.Tolerance;
import perfchecker.core.profile.ProfileKind;
import perfchecker.core.profile.Recording;
import perfchecker.julia.environment.Environment;
import perfchecker.julia.worker.Launch;
import perfchecker.julia.worker.Worker;
import perfchecker.julia.worker.WorkerFailure;
import perfchecker.julia.worker.Workers;

/// Gives a [perfchecker.core.paired.Tournament] its pairs of processes for two revisions.
public final class PairController implements PairSource, AutoCloseable {
    private final Workers workers;
    private final Both<PreparedRevision> revisions;
    private final Duration timeout;
    private final Job job;
    private final RandomGenerator random = new SplittableRandom();
    private final WarmMeasuring warm;
    private final Set<String> packagesInUse;
    private @Nullable ColdMeasuring cold;
    private boolean precompiled;
    private int screeningPairs;

    /// The pair that precompiled the packages and listed the suite, which then serves as the first.
    private @Nullable WorkerPair spare;

    /// Starts no process yet.
    ///
    /// @param packagesInUse what the cases ask for by name
    public PairController(
            Workers workers,
            Both<PreparedRevision> revisions,
            Set<String> packagesInUse,
            Tolerance tolerance,
            Duration timeout,
            Job job) {
        this.workers = workers;
        this.revisions = revisions;
        this.timeout = timeout;
        this.job = job;
        this.warm = new WarmMeasuring(tolerance, timeout, random);
        this.packagesInUse = packagesInUse;
    }

    /// Precompiles both revisions, unless that is done. Measuring does so too, but within its budget.
    public void precompile() {
        if (!precompiled) {
            precompiled = true;
            revisions.stream().forEach(this::buildSharedImages);
            job.announce("Precompiling " + revisions.candidate().environment().packageName());
            spare = newPair(Stage.SCREENING);
        }
    }

    private void buildSharedImages(PreparedRevision revision) {
        Environment environment = revision.environment();
        var wanted = new HashSet<>(packagesInUse);
        wanted.addAll(revision.directDependencies());
        Availability.defaultCollector(List.of(environment)).juliaPackage().ifPresent(wanted::add);
        List<String> packages = environment.sharedPackages().stream()
                .filter(wanted::contains)
                .sorted()
                .toList();
        List<EnvironmentProvenance.ResolvedPackage> versions = environment.provenance().resolvedPackages().stream()
                .filter(resolved -> resolved.treeHash() != null || packages.contains(resolved.name()))
                .toList();
        workers.buildImages(
                revision.launch(Launch.CompiledCode.IMAGE),
                packages,
                packages.isEmpty() ? "" : versions.toString(),
                job);
    }

    /// The leaves of the candidate's suite. Fails with a [WorkerFailure] when its file does not load.
    public List<Worker.Leaf> listSuite() {
        precompile();
        WorkerPair pair = requireNonNull(spare, "The suite is listed before measuring starts");
        // The baseline loads the file meanwhile, which it would have to do anyway.
        return switch (Both.inParallel(pair::listSuite).candidate()) {
            case Attempt.Done<List<Worker.Leaf>> done -> done.value();
            case Attempt.Failed<List<Worker.Leaf>>(Failure failure) -> throw new WorkerFailure(failure);
        };
    }

    @Override
    public Map<CaseId, PairOutcome> measure(List<Matchup> matchups, Stage stage, BooleanSupplier outOfTime) {
        precompile();
        var outcomes = new HashMap<CaseId, PairOutcome>();
        List<Matchup> operations = matchups.stream()
                .filter(matchup -> matchup.candidate() instanceof Case.WarmOperation)
                .toList();
        if (!operations.isEmpty()) {
            try (WorkerPair pair = takePair(stage)) {
                outcomes.putAll(warm.measure(pair, operations, stage, outOfTime));
            }
        }
        for (Matchup matchup : matchups) {
            if (matchup.candidate() instanceof Case.ColdProcess && !outOfTime.getAsBoolean()) {
                outcomes.put(matchup.id(), cold().measure(matchup));
            }
        }
        return outcomes;
    }

    /// Profiles a warm operation on one side or on both.
    public Map<Side, Recording> profile(Matchup matchup, ProfileKind kind, List<Side> sides) {
        precompile();
        job.announce("Profiling " + matchup.id().label());
        try (WorkerPair pair = takePair(Stage.SCREENING)) {
            return PairProfiling.record(pair, matchup, kind, sides);
        }
    }

    private WorkerPair takePair(Stage stage) {
        WorkerPair pair = spare;
        spare = null;
        if (pair != null && (pair.hasDied() || stage != Stage.SCREENING)) {
            pair.close();
            pair = null;
        }
        return pair != null ? pair : newPair(stage);
    }

    private WorkerPair newPair(Stage stage) {
        CodeAlignment alignment =
                stage == Stage.SCREENING ? CodeAlignment.shared(screeningPairs++) : CodeAlignment.NATURAL;
        return new WorkerPair(workers, revisions, alignment, timeout, random.nextInt(Integer.MAX_VALUE), job);
    }

    private ColdMeasuring cold() {
        if (cold == null) {
            cold = new ColdMeasuring(workers, revisions, timeout, random, job);
        }
        return cold;
    }

    @Override
    public void close() {
        if (spare != null) {
            spare.close();
        }
        if (cold != null) {
            cold.close();
        }
    }
}

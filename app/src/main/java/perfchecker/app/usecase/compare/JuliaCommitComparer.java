package perfchecker.app.usecase.compare;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.bisect.BisectRequest;
import perfchecker.core.bisect.CommitComparer;
import perfchecker.core.bisect.Comparison;
import perfchecker.core.cases.CaseId;
import perfchecker.core.cases.Matchup;
import perfchecker.core.judge.Row;
import perfchecker.core.judge.Side;
import perfchecker.core.measure.Status;
import perfchecker.core.paired.CaseTrial;
import perfchecker.core.paired.PairOutcome;
import perfchecker.core.paired.Tournament;
import perfchecker.core.revision.Checkout;
import perfchecker.core.revision.Revision;
import perfchecker.core.revision.Workloads;
import perfchecker.core.source.Commit;
import perfchecker.core.source.FileTree;
import perfchecker.julia.control.Both;

/// Compares commits on one pinned workload: the work tree's, else the bad commit's.
final class JuliaCommitComparer implements CommitComparer {
    private static final Pattern DOCUMENTATION =
            Pattern.compile("(.*/)?(docs|\\.github)/.*|(.*/)?(README|CHANGELOG|NEWS|LICENSE)[^/]*");
    private static final int QUICK_PAIRS = 2;

    private final Engine engine;
    private final Checkout checkout;
    private final Commit bad;
    private final BisectRequest request;
    private final Job job;
    private Measurand measurand;
    private @Nullable Matchup matchup;

    JuliaCommitComparer(Engine engine, Checkout checkout, Commit bad, BisectRequest request, Job job) {
        this.engine = engine;
        this.checkout = checkout;
        this.bad = bad;
        this.request = request;
        this.job = job;
        List<Revision> origins = List.of(checkout.workTree(), checkout.at(bad, bad.shortHash(), ""));
        Workloads usual = checkout.workloads(origins.getFirst(), origins.getLast());
        this.measurand =
                Measurand.named(request.caseId(), request.expression(), usual, origins, checkout.paths(), engine, job);
    }

    /// Pins the case that the request names, or says why it cannot be measured.
    CaseId findCase() {
        boolean latency = request.caseId().startsWith("latency/");
        CaseQuery query = measurand.query(List.of(), latency, Set.of());
        try (Arena arena = open(bad, bad)) {
            matchup = arena.onlyCase(request.caseId(), query);
            measurand = measurand.withFeaturesOf(arena);
            return matchup.id();
        }
    }

    String contentKey(Commit commit) {
        return tree(commit).filter(DOCUMENTATION.asMatchPredicate().negate()).contentKey();
    }

    @Override
    public Comparison compare(Commit before, Commit after, boolean confirm) {
        for (Side side : Side.values()) {
            if (!checkout.holdsPackage(checkout.files(side.pick(before, after)))) {
                return new Comparison.DoesNotRun(side, "the package does not exist there");
            }
        }
        try (Arena arena = open(before, after)) {
            Tournament tournament =
                    arena.tournament(List.of(requireNonNull(matchup)), Set.of(request.metric()), Tournament.ERROR_RATE);
            if (confirm) {
                tournament.run();
            } else {
                tournament.glance(QUICK_PAIRS);
            }
            arena.requireIntact();
            return comparisonOf(tournament.trials().getFirst());
        } catch (Arena.SideError e) {
            return new Comparison.DoesNotRun(e.side, String.valueOf(e.getMessage()));
        }
    }

    private Comparison comparisonOf(CaseTrial trial) {
        if (trial.failure().isPresent()) {
            PairOutcome.Failed failed = trial.failure().get();
            Side side = failed.otherSide() == null ? Side.BASELINE : failed.side();
            return failed.failure().status() == Status.TIMEOUT
                    ? new Comparison.TimedOut(side)
                    : new Comparison.DoesNotRun(side, failed.failure().message());
        }
        Row row = trial.rows().stream()
                .findFirst()
                .orElseThrow(() -> new UserError("A latency case has only a time to bisect."));
        if (row.estimate() == null) {
            throw new UserError("The budget ran out before one pair was measured. Allow a larger one.");
        }
        return new Comparison.Measured(row.verdict(), row.estimate());
    }

    private Arena open(Commit before, Commit after) {
        return measurand.open(
                engine,
                checkout.paths(),
                new Both<>(checkout.files(before), checkout.files(after)),
                request.options(),
                job);
    }

    private FileTree tree(Commit commit) {
        return measurand.workloads().laidOver(checkout.files(commit));
    }
}

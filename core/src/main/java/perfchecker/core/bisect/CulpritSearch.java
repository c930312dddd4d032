package perfchecker.core.bisect;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import perfchecker.core.Job;
import perfchecker.core.Progress;
import perfchecker.core.UserError;
import perfchecker.core.cases.CaseId;
import perfchecker.core.judge.Side;
import perfchecker.core.judge.Verdict;
import perfchecker.core.measure.Metric;
import perfchecker.core.report.Units;
import perfchecker.core.source.Commit;
import perfchecker.core.source.Repository;

/// Finds the commits between a good and a bad one that made a case worse, building as few as it can.
///
/// A slowdown that is fixed again between two tried commits goes unseen: only building every commit would show it.
public final class CulpritSearch {
    private final Repository repository;
    private final CommitComparer comparer;
    private final Function<Commit, String> contentKey;

    /// A search over one repository.
    ///
    /// @param contentKey equal for commits that differ in no file that could change the measurement
    public CulpritSearch(Repository repository, CommitComparer comparer, Function<Commit, String> contentKey) {
        this.repository = repository;
        this.comparer = comparer;
        this.contentKey = contentKey;
    }

    /// Searches, once the full test has shown that `bad` is worse than `good`; fails with the reason otherwise.
    public Bisection find(Commit good, Commit bad, CaseId id, Metric metric, double tolerance, Job job) {
        requireAncestor(good, bad);
        List<Commit> commits = Stream.concat(Stream.of(good), repository.range(good, bad).stream())
                .toList();
        var findings = new Findings(repository, id, metric, commits);
        var trials = new Trials(
                comparer,
                contentKey,
                job.cancellation(),
                activity -> job.progress().accept(new Progress.Bisecting(activity, findings.snapshot())));
        var blame = new Blame(repository, trials, findings, good, tolerance);
        List<Link> line = blame.changes(good, bad);
        if (trials.sameContent(good, bad)) {
            throw new UserError("No file of the package differs between " + good.shortHash() + " and " + bad.shortHash()
                    + ", so no commit between them can be the cause.");
        }

        findings.suspecting(new Stretch(line), () -> {
            Comparison ends = trials.confirm(good, line.getLast().commit());
            if (!ends.isWorse()) {
                throw new UserError(whyNotWorse(ends, good, bad, id, metric));
            }
            blame.search(good, line, Levels.shownBy(ends).orElseThrow());
        });
        Bisection result = findings.snapshot();
        job.progress().accept(new Progress.Bisecting("Finished", result));
        return result;
    }

    private void requireAncestor(Commit good, Commit bad) {
        if (good.equals(bad)) {
            throw new UserError("The good and the bad revision are both " + good.shortHash()
                    + ", so there is no commit to search. Name an earlier revision as the good one.");
        }
        Optional<Commit> base = repository.mergeBase(good, bad);
        if (base.equals(Optional.of(good))) {
            return;
        }
        String remedy = base.map(common -> common.equals(bad)
                        ? "Name the older revision first."
                        : "Their last common commit is " + common.shortHash() + "; try that as the good one.")
                .orElse(
                        repository.isShallow()
                                ? "This clone is shallow; run `git fetch --unshallow`."
                                : "They share no history.");
        throw new UserError("The good commit " + good.shortHash() + " is not an ancestor of the bad commit "
                + bad.shortHash() + ". " + remedy);
    }

    private static String whyNotWorse(Comparison ends, Commit good, Commit bad, CaseId id, Metric metric) {
        String theGood = "the good commit " + good.shortHash();
        String theBad = "the bad commit " + bad.shortHash();
        return switch (ends) {
            case Comparison.DoesNotRun(Side side, String cause) ->
                id.label() + " does not run on " + side.pick(theGood, theBad) + ": " + cause;
            case Comparison.TimedOut _ -> id.label() + " times out on " + theGood + ", so nothing can be slower.";
            case Comparison.Measured(Verdict verdict, var estimate) -> {
                String change = "%s changed by %s (%s to %s)"
                        .formatted(
                                metric.title().toLowerCase(Locale.ROOT),
                                Units.change(estimate.ratio()),
                                Units.change(estimate.low()),
                                Units.change(estimate.high()));
                String pair = " on " + theBad + " than on " + theGood + ": " + change;
                yield verdict == Verdict.UNDECIDED
                        ? "Cannot tell whether " + id.label() + " is worse" + pair + ". Allow a larger budget."
                        : id.label() + " is no worse" + pair + ", so there is no commit to find.";
            }
        };
    }
}

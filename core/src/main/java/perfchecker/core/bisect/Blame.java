package perfchecker.core.bisect;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import perfchecker.core.bisect.Bisection.Culprit;
import perfchecker.core.bisect.MergedBranches.Worse;
import perfchecker.core.bisect.StepSearch.Step;
import perfchecker.core.judge.Estimate;
import perfchecker.core.judge.Verdict;
import perfchecker.core.report.Units;
import perfchecker.core.source.Commit;
import perfchecker.core.source.Repository;

/// Turns the steps along a line of commits into culprits and notes, following a merge into its branch.
final class Blame {
    private final Repository repository;
    private final Trials trials;
    private final Findings findings;
    private final Commit good;
    private final double tolerance;

    Blame(Repository repository, Trials trials, Findings findings, Commit good, double tolerance) {
        this.repository = repository;
        this.trials = trials;
        this.findings = findings;
        this.good = good;
        this.tolerance = tolerance;
    }

    /// The links from `start` to `end` that change something that is measured.
    List<Link> changes(Commit start, Commit end) {
        var changes = new ArrayList<Link>();
        for (Link link : Link.line(repository, start, end)) {
            if (trials.sameContent(link.parent(), link.commit())) {
                findings.clear(link.commit());
            } else {
                changes.add(link);
            }
        }
        return List.copyOf(changes);
    }

    /// Explains why the end of a line is worse than its start, by the level `total`. Returns whether it found a
    /// culprit.
    boolean search(Commit start, List<Link> line, double total) {
        var search = new StepSearch(start, line, total, tolerance, trials);
        var steps = new ArrayList<Step>();
        findings.following(search, levelOverGood(start), () -> {
            for (Optional<Step> step = search.next(); step.isPresent(); step = search.next()) {
                steps.add(step.get());
                explain(step.get());
            }
        });
        search.unexplained().ifPresent(level -> noteRest(start, line.getLast().commit(), level));
        return steps.stream().anyMatch(step -> step.comparison().isWorse());
    }

    /// Only the chart needs this: a branch is searched against its own start.
    private double levelOverGood(Commit commit) {
        return trials.sameContent(good, commit)
                ? 0
                : Levels.shownBy(trials.look(good, commit)).orElse(0.0);
    }

    private void noteRest(Commit start, Commit end, double level) {
        String range = " between " + start.shortHash() + " and " + end.shortHash();
        Optional<String> failure = trials.failure(start).or(() -> trials.failure(end));
        if (failure.isPresent() || !Levels.isRatio(level)) {
            findings.note("The search" + range + " is incomplete, since the case did not behave alike in every run. "
                    + failure.orElse("It timed out only sometimes."));
        } else {
            findings.note("A change of about " + Units.change(Math.exp(level)) + range
                    + " builds up gradually: no single commit that was tried adds more than the tolerance.");
        }
    }

    private void explain(Step step) {
        Commit commit = step.stretch().after();
        String name = commit.shortHash() + " (" + commit.subject() + ")";
        if (step.comparison().isWorse()) {
            findings.suspecting(step.stretch(), () -> blame(step));
        } else if (!(step.comparison() instanceof Comparison.Measured(Verdict verdict, Estimate estimate))) {
            findings.note(name + " no longer times out.");
        } else if (verdict == Verdict.FASTER) {
            findings.note(name + " is an improvement: " + Units.change(estimate.ratio()) + ".");
        } else {
            findings.note(name + " may be a change of " + Units.change(estimate.ratio())
                    + ", but the test could not decide within its budget.");
        }
    }

    private void blame(Step step) {
        List<Worse> branches = new MergedBranches(repository, trials, this::changes)
                .worseIn(step.stretch().links());
        boolean foundInside = false;
        for (Worse branch : branches) {
            foundInside |= search(branch.start(), branch.line(), branch.size());
        }
        if (!foundInside || addsToItsBranches(step, branches)) {
            findings.add(culprit(step));
        }
    }

    /// A larger ratio alone proves nothing, since the same cost weighs more on a line that became faster meanwhile.
    private boolean addsToItsBranches(Step step, List<Worse> branches) {
        double merged = branches.stream().mapToDouble(Worse::size).sum();
        boolean larger = Levels.isRatio(merged) && step.size() - merged > Math.log1p(tolerance);
        return larger
                && branches.stream()
                        .map(branch -> branch.line().getLast().commit())
                        .allMatch(tip ->
                                trials.confirm(tip, step.stretch().after()).isWorse());
    }

    private Culprit culprit(Step step) {
        Stretch stretch = step.stretch();
        List<Commit> skipped = repository.range(stretch.before(), stretch.after()).stream()
                .filter(commit -> trials.failure(commit).isPresent())
                .toList();
        Estimate estimate = step.comparison() instanceof Comparison.Measured measured ? measured.estimate() : null;
        return new Culprit(stretch.after(), stretch.before(), estimate, skipped, repository.diff(stretch.after()));
    }
}

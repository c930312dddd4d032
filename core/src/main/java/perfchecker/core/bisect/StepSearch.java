package perfchecker.core.bisect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import perfchecker.core.bisect.Bisection.Probe;
import perfchecker.core.judge.Verdict;
import perfchecker.core.source.Commit;

/// Finds the steps, up and down, along one line of commits whose end is known to be worse than its start.
///
/// It always works on the stretch whose levels differ most beyond what a full test has explained. That is plain
/// bisection for one step; it goes on to further steps, and it comes back to a look that misled it.
final class StepSearch {
    /// Quick looks cannot be trusted with a smaller difference.
    private static final double RESOLUTION = 0.03;

    /// A change that the full test found, or could not rule out.
    record Step(Stretch stretch, Comparison comparison, double size) {}

    private final Commit start;
    private final List<Link> links;
    private final Trials trials;
    private final Levels levels;
    private final double tolerance;
    private final double total;
    private final double notable;
    private final double obvious;
    private final Map<Stretch, Comparison> tested = new HashMap<>();

    /// Starts a search that has tried nothing yet.
    ///
    /// @param links those that change the content, oldest first
    /// @param total the level of the last commit over `start`, from the full test
    StepSearch(Commit start, List<Link> links, double total, double tolerance, Trials trials) {
        this.start = start;
        this.links = links;
        this.trials = trials;
        this.total = total;
        this.tolerance = Math.log1p(tolerance);
        // Noise may shrink a step that is just past the tolerance.
        notable = Math.max(0.8 * this.tolerance, RESOLUTION);
        obvious = notable + 2.5 * RESOLUTION;
        levels = new Levels(start, trials);
        levels.pinAt(links.getLast().commit(), total);
    }

    /// Measures until it has the next step; empty when no stretch is worth more work.
    Optional<Step> next() {
        while (true) {
            Optional<Stretch> worst = stretches()
                    .filter(this::canLearnMore)
                    .max(Comparator.comparingDouble(stretch -> Math.abs(excess(stretch))));
            if (worst.isEmpty()) {
                return Optional.empty();
            }
            Stretch stretch = worst.get();
            Optional<Commit> doubted = doubtedEnd(stretch);
            if (doubted.isPresent()) {
                levels.look(doubted.get());
            } else if (Math.abs(excess(stretch)) < threshold()) {
                return Optional.empty();
            } else if (tested.containsKey(stretch)) {
                correctLevels(stretch);
            } else if (narrowOrTest(stretch) && isStep(stretch)) {
                return Optional.of(new Step(stretch, trials.confirm(stretch.before(), stretch.after()), size(stretch)));
            }
        }
    }

    /// The slowdown that no step accounts for; empty when it is too small to matter, or within the steps' intervals.
    Optional<Double> unexplained() {
        double margin =
                stretches().filter(this::isStep).mapToDouble(this::marginAbove).sum();
        return isExplained() || residual() <= margin ? Optional.empty() : Optional.of(residual());
    }

    private double marginAbove(Stretch step) {
        return tested.get(step) instanceof Comparison.Measured(var _, var estimate)
                        && Levels.isRatio(Math.log(estimate.high()))
                ? Math.log(estimate.high() / estimate.ratio())
                : 0;
    }

    /// The stretches that may still hold a step up.
    List<Stretch> open() {
        double threshold = threshold();
        return stretches()
                .filter(stretch -> !tested.containsKey(stretch) && excess(stretch) >= threshold)
                .toList();
    }

    List<Probe> probes(double startLevel) {
        return links.stream()
                .flatMap(link -> levels.probe(link.commit(), startLevel).stream())
                .toList();
    }

    private Stream<Stretch> stretches() {
        var stretches = new ArrayList<Stretch>();
        int from = 0;
        for (int i = 0; i < links.size(); i++) {
            if (levels.isKnown(links.get(i).commit())) {
                stretches.add(new Stretch(links.subList(from, i + 1)));
                from = i + 1;
            }
        }
        return stretches.stream();
    }

    private boolean canLearnMore(Stretch stretch) {
        boolean settled =
                tested.containsKey(stretch) && levels.isPinned(stretch.before()) && levels.isPinned(stretch.after());
        return !settled && trials.failure(start).isEmpty();
    }

    /// An end to look at again, which is cheaper than building more commits on a false lead.
    private Optional<Commit> doubtedEnd(Stretch stretch) {
        double excess = excess(stretch);
        boolean convincing =
                !tested.containsKey(stretch) && (excess / residual() >= 0.75 || Math.abs(excess) >= obvious);
        boolean noDoubt = isExplained() ? Math.abs(excess) < threshold() : convincing;
        return Stream.of(stretch.after(), stretch.before())
                .filter(end -> !noDoubt && !levels.isFirm(end))
                .findFirst();
    }

    /// Tries a commit inside the stretch or, when none is left, tests its ends. Returns whether it tested.
    private boolean narrowOrTest(Stretch stretch) {
        Optional<Commit> inner =
                stretch.nextToTry(commit -> trials.failure(commit).isEmpty());
        if (inner.isPresent()) {
            levels.look(inner.get());
            return false;
        }
        Comparison comparison = trials.confirm(stretch.before(), stretch.after());
        if (comparison instanceof Comparison.DoesNotRun) {
            return false;
        }
        tested.put(stretch, comparison);
        if (comparison instanceof Comparison.TimedOut(var side)) {
            levels.pinTimedOut(side.pick(stretch.before(), stretch.after()));
            // A timeout has no size against which a misleading look at the other end would show.
            levels.pin(side.pick(stretch.after(), stretch.before()));
        }
        return true;
    }

    /// The looks at the ends contradict the full test between them, as a build's layout can make them do every time.
    private void correctLevels(Stretch stretch) {
        if (levels.isPinned(stretch.before())) {
            levels.pinAt(stretch.after(), levels.of(stretch.before()) + size(stretch));
        } else if (levels.isPinned(stretch.after())) {
            levels.pinAt(stretch.before(), levels.of(stretch.after()) - size(stretch));
        } else {
            levels.pin(stretch.after());
        }
    }

    private double difference(Stretch stretch) {
        return levels.of(stretch.after()) - levels.of(stretch.before());
    }

    /// What the full test measured; nothing for an untested stretch.
    private double size(Stretch stretch) {
        Comparison comparison = tested.get(stretch);
        return comparison == null
                ? 0
                : Levels.shownBy(comparison).filter(Levels::isRatio).orElseGet(() -> difference(stretch));
    }

    private double excess(Stretch stretch) {
        return difference(stretch) - size(stretch);
    }

    private boolean isStep(Stretch stretch) {
        return switch (tested.get(stretch)) {
            case Comparison.Measured(Verdict verdict, var _)
            when verdict == Verdict.UNDECIDED -> Math.abs(size(stretch)) > tolerance;
            case Comparison.Measured(Verdict verdict, var _) -> verdict != Verdict.SAME;
            case Comparison.TimedOut _ -> levels.isKnown(stretch.after()) && size(stretch) != 0;
            case null, default -> false;
        };
    }

    private double residual() {
        return total - stretches().filter(this::isStep).mapToDouble(this::size).sum();
    }

    private boolean isExplained() {
        return Math.abs(residual()) <= Math.min(notable, total / 2);
    }

    /// Once the change is explained, only a slowdown that was fixed again can remain, and it must be obvious.
    private double threshold() {
        return isExplained() ? obvious : Math.min(notable, Math.abs(residual()) / 2);
    }
}

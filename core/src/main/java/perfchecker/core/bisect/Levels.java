package perfchecker.core.bisect;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import perfchecker.core.UserError;
import perfchecker.core.bisect.Bisection.Probe;
import perfchecker.core.judge.Estimate;
import perfchecker.core.judge.Side;
import perfchecker.core.source.Commit;

/// How commits stand against a reference commit, as logarithms of ratios.
///
/// A level is the median of some quick looks until the full test *pins* it. What has no finite ratio gets a level
/// far from all real ones, so that the search needs no special cases for it.
final class Levels {
    private static final double TIMED_OUT = 1000;
    private static final double ZERO_GAP = 100;
    private static final int MOST_LOOKS = 3;
    private static final double AGREEMENT = 0.025;

    private final Commit reference;
    private final Trials trials;
    private final Map<Commit, List<Double>> readings = new HashMap<>();
    private final Set<Commit> pinned = new HashSet<>();
    private final Set<Commit> firm = new HashSet<>();

    Levels(Commit reference, Trials trials) {
        this.reference = reference;
        this.trials = trials;
        pinAt(reference, 0);
    }

    /// The level of the later commit of a comparison over the earlier; empty unless both ran.
    static Optional<Double> shownBy(Comparison comparison) {
        return switch (comparison) {
            case Comparison.Measured(var _, Estimate estimate) ->
                Optional.of(
                        Double.isInfinite(estimate.ratio())
                                ? ZERO_GAP + Math.log(estimate.candidate())
                                : Math.max(-ZERO_GAP, Math.log(estimate.ratio())));
            case Comparison.TimedOut(Side side) -> side.pick(Optional.empty(), Optional.of(TIMED_OUT));
            case Comparison.DoesNotRun _ -> Optional.empty();
        };
    }

    /// Whether a level, or a difference of two, stands for an ordinary ratio.
    static boolean isRatio(double level) {
        return Math.abs(level) < ZERO_GAP / 2;
    }

    boolean isKnown(Commit commit) {
        return readings.containsKey(trials.standIn(commit))
                && trials.failure(commit).isEmpty();
    }

    boolean isPinned(Commit commit) {
        return pinned.contains(trials.standIn(commit));
    }

    /// Whether another look would add little.
    boolean isFirm(Commit commit) {
        return firm.contains(trials.standIn(commit));
    }

    double of(Commit commit) {
        List<Double> sorted = readings.getOrDefault(trials.standIn(commit), List.of()).stream()
                .sorted()
                .toList();
        return (sorted.get(sorted.size() / 2) + sorted.get((sorted.size() - 1) / 2)) / 2;
    }

    void look(Commit commit) {
        Comparison comparison = trials.look(reference, commit);
        read(comparison).ifPresent(level -> {
            List<Double> all = readings.computeIfAbsent(trials.standIn(commit), _ -> new ArrayList<>());
            all.add(level);
            boolean exact = comparison instanceof Comparison.Measured(var _, var estimate) && estimate.exact();
            // Waiting for a timeout twice is too dear; the full test corrects a spurious one.
            boolean enough =
                    all.size() == 1 ? exact || level == TIMED_OUT : Math.abs(level - all.getFirst()) < AGREEMENT;
            if (enough || all.size() == MOST_LOOKS) {
                firm.add(trials.standIn(commit));
            }
        });
    }

    /// Replaces the looks at a commit with the full test.
    void pin(Commit commit) {
        read(trials.confirm(reference, commit)).ifPresent(level -> pinAt(commit, level));
    }

    void pinAt(Commit commit, double level) {
        Commit standIn = trials.standIn(commit);
        if (pinned.add(standIn)) {
            readings.put(standIn, List.of(level));
            firm.add(standIn);
        }
    }

    void pinTimedOut(Commit commit) {
        pinAt(commit, TIMED_OUT);
    }

    /// What is known of a commit, if anything.
    ///
    /// @param referenceLevel the level of the reference over the good commit
    Optional<Probe> probe(Commit commit, double referenceLevel) {
        if (!isKnown(commit)) {
            return trials.failure(commit).map(cause -> new Probe(commit, null, cause));
        }
        double level = referenceLevel + of(commit);
        if (level > TIMED_OUT / 2) {
            return Optional.of(new Probe(commit, null, "Timed out."));
        }
        return Optional.of(
                level > ZERO_GAP / 2
                        ? new Probe(commit, null, "Up from zero.")
                        : new Probe(commit, Math.exp(level), ""));
    }

    private Optional<Double> read(Comparison comparison) {
        String problem = switch (comparison) {
            case Comparison.DoesNotRun(Side side, String cause) when side == Side.BASELINE -> "failed: " + cause;
            case Comparison.TimedOut(Side side) when side == Side.BASELINE -> "timed out.";
            default -> "";
        };
        if (!problem.isEmpty()) {
            throw new UserError(
                    "The case is unreliable. It ran on " + reference.shortHash() + ", and later " + problem);
        }
        return shownBy(comparison);
    }
}

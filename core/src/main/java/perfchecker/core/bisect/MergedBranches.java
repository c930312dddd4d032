package perfchecker.core.bisect;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import perfchecker.core.source.Commit;
import perfchecker.core.source.Repository;

/// Finds which of the branches that a commit merges became worse since they forked.
///
/// A branch is tested against its own start, because it lacks whatever the main line gained in the meantime.
final class MergedBranches {
    /// How many commits to try as a branch's start, going back from its fork while they do not run.
    private static final int START_ATTEMPTS = 12;

    /// A branch whose last running commit is worse than its start, by the level `size`.
    record Worse(Commit start, List<Link> line, double size) {}

    private final Repository repository;
    private final Trials trials;
    private final BiFunction<Commit, Commit, List<Link>> changesBetween;

    MergedBranches(Repository repository, Trials trials, BiFunction<Commit, Commit, List<Link>> changesBetween) {
        this.repository = repository;
        this.trials = trials;
        this.changesBetween = changesBetween;
    }

    List<Worse> worseIn(List<Link> links) {
        var found = new ArrayList<Worse>();
        for (Link link : links) {
            for (String tip : link.mergedTips()) {
                found.addAll(examine(link.parent(), repository.resolve(tip)));
            }
        }
        return found;
    }

    private List<Worse> examine(Commit mainline, Commit tip) {
        List<Commit> starts = repository.mergeBase(mainline, tip).stream()
                .flatMap(repository::firstParents)
                .limit(START_ATTEMPTS)
                .toList();
        for (Commit start : starts) {
            List<Link> line = changesBetween.apply(start, tip);
            int length = runningLength(start, line);
            if (trials.failure(start).isEmpty()) {
                var found = new ArrayList<Worse>();
                if (length > 0
                        && !trials.sameContent(start, line.get(length - 1).commit())) {
                    Comparison ends = trials.confirm(start, line.get(length - 1).commit());
                    Levels.shownBy(ends)
                            .filter(_ -> ends.isWorse())
                            .ifPresent(size -> found.add(new Worse(start, line.subList(0, length), size)));
                }
                // The broken commits at the tip may have merged further branches.
                found.addAll(worseIn(line.subList(length, line.size())));
                return found;
            }
        }
        return List.of();
    }

    /// The length of a line without the commits at its end that do not run.
    private int runningLength(Commit start, List<Link> line) {
        int length = line.size();
        while (length > 0 && isBroken(line.get(length - 1).commit(), start)) {
            length--;
        }
        return length;
    }

    private boolean isBroken(Commit end, Commit start) {
        if (trials.failure(start).isEmpty() && trials.failure(end).isEmpty() && !trials.sameContent(start, end)) {
            trials.confirm(start, end);
        }
        return trials.failure(end).isPresent();
    }
}

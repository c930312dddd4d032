package perfchecker.core.bisect;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import perfchecker.core.Cancellation;
import perfchecker.core.source.Commit;

/// Runs comparisons and remembers them. One commit stands for all with the same content, since each costs a build.
final class Trials {
    private final CommitComparer comparer;
    private final Function<Commit, String> contentKey;
    private final Cancellation cancellation;
    private final Consumer<String> announce;
    private final Map<String, Commit> byContent = new HashMap<>();
    private final Map<Commit, Commit> standIns = new HashMap<>();
    private final Map<List<Commit>, Comparison> confirmed = new HashMap<>();
    private final Map<Commit, String> failures = new HashMap<>();

    Trials(
            CommitComparer comparer,
            Function<Commit, String> contentKey,
            Cancellation cancellation,
            Consumer<String> announce) {
        this.comparer = comparer;
        this.contentKey = contentKey;
        this.cancellation = cancellation;
        this.announce = announce;
    }

    /// The first commit that was seen with this one's content.
    Commit standIn(Commit commit) {
        cancellation.throwIfRequested();
        return standIns.computeIfAbsent(commit, _ -> byContent.computeIfAbsent(contentKey.apply(commit), _ -> commit));
    }

    boolean sameContent(Commit one, Commit other) {
        return standIn(one).equals(standIn(other));
    }

    /// Why a commit does not run, once a comparison has shown that.
    Optional<String> failure(Commit commit) {
        return Optional.ofNullable(failures.get(standIn(commit)));
    }

    Comparison look(Commit before, Commit after) {
        announce.accept("Measuring " + after.shortHash() + " " + after.subject());
        return compare(before, after, false);
    }

    /// The full test. A pair takes it once only: a second try would raise the rate of false alarms.
    Comparison confirm(Commit before, Commit after) {
        List<Commit> pair = List.of(standIn(before), standIn(after));
        Comparison result = confirmed.get(pair);
        if (result == null) {
            announce.accept("Testing " + after.shortHash() + " against " + before.shortHash());
            result = compare(before, after, true);
            confirmed.put(pair, result);
        }
        return result;
    }

    private Comparison compare(Commit before, Commit after, boolean confirm) {
        Comparison result = comparer.compare(standIn(before), standIn(after), confirm);
        // A comparison that was cut short says nothing about the commits.
        cancellation.throwIfRequested();
        if (result instanceof Comparison.DoesNotRun(var side, var cause)) {
            failures.put(standIn(side.pick(before, after)), cause);
        }
        return result;
    }
}

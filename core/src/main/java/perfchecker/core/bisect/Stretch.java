package perfchecker.core.bisect;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import perfchecker.core.source.Commit;

/// The links between two commits of a line whose levels are known, with no such commit in between.
record Stretch(List<Link> links) {
    /// The last commit before the first change.
    Commit before() {
        return links.getFirst().parent();
    }

    Commit after() {
        return links.getLast().commit();
    }

    List<Commit> inner() {
        return links.subList(0, links.size() - 1).stream().map(Link::commit).toList();
    }

    /// The middle of the longest run of untried commits. Commits that do not run come in runs too, so the
    /// neighbour of one would be a poor choice.
    Optional<Commit> nextToTry(Predicate<Commit> untried) {
        List<Commit> inner = inner();
        int longest = 0;
        int middle = 0;
        int length = 0;
        for (int i = 0; i < inner.size(); i++) {
            length = untried.test(inner.get(i)) ? length + 1 : 0;
            if (length > longest) {
                longest = length;
                middle = i - length / 2;
            }
        }
        return longest == 0 ? Optional.empty() : Optional.of(inner.get(middle));
    }
}

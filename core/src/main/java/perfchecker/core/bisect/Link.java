package perfchecker.core.bisect;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import perfchecker.core.source.Commit;
import perfchecker.core.source.Repository;

/// A commit on a line of descent, and the parent through which the line reaches it.
record Link(Commit parent, Commit commit) {
    /// One line from `start` to its descendant `end`, oldest first. It keeps to first parents where they descend
    /// from `start`, so that a merged branch is a single link.
    static List<Link> line(Repository repository, Commit start, Commit end) {
        var descendants = new HashMap<String, Commit>(Map.of(start.hash(), start));
        var arrivals = new HashMap<Commit, Link>();
        for (Commit commit : repository.range(start, end)) {
            Optional<Commit> parent = commit.parents().stream()
                    .map(descendants::get)
                    .filter(Objects::nonNull)
                    .findFirst();
            if (parent.isPresent()) {
                descendants.put(commit.hash(), commit);
                arrivals.put(commit, new Link(parent.get(), commit));
            }
        }
        var newestFirst = new ArrayList<Link>();
        for (Link link = arrivals.get(end); link != null; link = arrivals.get(link.parent())) {
            newestFirst.add(link);
        }
        return List.copyOf(newestFirst.reversed());
    }

    /// The tips of the branches that the commit merges into the line.
    List<String> mergedTips() {
        return commit.parents().stream()
                .filter(hash -> !hash.equals(parent.hash()))
                .toList();
    }
}

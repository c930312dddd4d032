package perfchecker.core.bisect;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import perfchecker.core.bisect.Bisection.Culprit;
import perfchecker.core.bisect.Bisection.Probe;
import perfchecker.core.cases.CaseId;
import perfchecker.core.measure.Metric;
import perfchecker.core.source.Commit;
import perfchecker.core.source.Repository;

/// What a search knows so far, from which a [Bisection] can be taken at any time.
final class Findings {
    private record Line(StepSearch search, double startLevel) {}

    private final Repository repository;
    private final CaseId id;
    private final Metric metric;
    private final List<Commit> commits;
    private final Set<Commit> inRange;
    private final Deque<Line> lines = new ArrayDeque<>();
    private final Deque<Stretch> heldOpen = new ArrayDeque<>();
    private final Map<Commit, Probe> probes = new LinkedHashMap<>();
    private final Map<Commit, Culprit> culprits = new HashMap<>();
    private final Set<Commit> cleared = new HashSet<>();
    private final Set<String> notes = new LinkedHashSet<>();

    Findings(Repository repository, CaseId id, Metric metric, List<Commit> commits) {
        this.repository = repository;
        this.id = id;
        this.metric = metric;
        this.commits = commits;
        inRange = Set.copyOf(commits);
        probes.put(commits.getFirst(), new Probe(commits.getFirst(), 1.0, ""));
    }

    /// Shows the probes and suspects of a search while `work` runs it.
    ///
    /// @param startLevel the level of the search's first commit over the good one
    void following(StepSearch search, double startLevel, Runnable work) {
        lines.push(new Line(search, startLevel));
        work.run();
        collectProbes();
        lines.pop();
    }

    /// Keeps the commits of a stretch suspect while `work` runs, unless it narrows them by a search of its own.
    void suspecting(Stretch stretch, Runnable work) {
        heldOpen.push(stretch);
        work.run();
        heldOpen.pop();
    }

    /// Records that a commit changes nothing that is measured.
    void clear(Commit commit) {
        cleared.add(commit);
    }

    void add(Culprit culprit) {
        culprits.putIfAbsent(culprit.commit(), culprit);
    }

    void note(String sentence) {
        notes.add(sentence);
    }

    Bisection snapshot() {
        collectProbes();
        return new Bisection(
                id,
                metric,
                commits,
                List.copyOf(probes.values()),
                suspects(),
                commits.stream().map(culprits::get).filter(Objects::nonNull).toList(),
                List.copyOf(notes));
    }

    private void collectProbes() {
        for (Line line : lines) {
            for (Probe probe : line.search().probes(line.startLevel())) {
                if (inRange.contains(probe.commit())) {
                    probes.put(probe.commit(), probe);
                }
            }
        }
    }

    private Set<String> suspects() {
        var stretches = new ArrayList<Stretch>();
        lines.forEach(line -> stretches.addAll(line.search().open()));
        if (heldOpen.size() > lines.size()) {
            stretches.add(heldOpen.getFirst());
        }
        return stretches.stream()
                .flatMap(stretch -> repository.range(stretch.before(), stretch.after()).stream())
                .filter(commit -> inRange.contains(commit) && !cleared.contains(commit))
                .map(Commit::hash)
                .collect(Collectors.toUnmodifiableSet());
    }
}

package perfchecker.core.bisect;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import perfchecker.core.Sha256;
import perfchecker.core.source.Commit;
import perfchecker.core.source.FileTree;
import perfchecker.core.source.Ref;
import perfchecker.core.source.Repository;

/// A commit graph in which each commit multiplies the cost of itself and all its descendants by a factor.
final class ModelHistory implements Repository {
    private final Map<String, Commit> commits = new LinkedHashMap<>();
    private final Map<Commit, Set<Commit>> ancestry = new HashMap<>();
    private final Map<Commit, Double> factors = new HashMap<>();
    private final Set<Commit> documentation = new HashSet<>();

    Commit commit(double factor, Commit... parents) {
        String subject = "Change " + commits.size();
        List<String> hashes = Arrays.stream(parents).map(Commit::hash).toList();
        var commit = new Commit(Sha256.of(subject), hashes, subject, "", Instant.EPOCH);
        var reachable = new HashSet<Commit>(Set.of(commit));
        Arrays.stream(parents).forEach(parent -> reachable.addAll(ancestry.get(parent)));
        commits.put(commit.hash(), commit);
        ancestry.put(commit, reachable);
        factors.put(commit, factor);
        return commit;
    }

    /// A commit that changes no file of the package.
    Commit documentation(Commit parent) {
        Commit commit = commit(1, parent);
        documentation.add(commit);
        return commit;
    }

    /// `start` and `length` descendants, of which those at the given places have a factor.
    List<Commit> line(Commit start, int length, Map<Integer, Double> steps) {
        var line = new ArrayList<>(List.of(start));
        for (int i = 1; i <= length; i++) {
            line.add(commit(steps.getOrDefault(i, 1.0), line.getLast()));
        }
        return line;
    }

    double cost(Commit commit) {
        return ancestry.get(commit).stream().mapToDouble(factors::get).reduce(1, (a, b) -> a * b);
    }

    String contentKey(Commit commit) {
        var changes = new TreeSet<String>();
        ancestry.get(commit).stream()
                .filter(ancestor -> !documentation.contains(ancestor))
                .forEach(ancestor -> changes.add(ancestor.subject()));
        return changes.toString();
    }

    @Override
    public Commit resolve(String revision) {
        return commits.get(revision);
    }

    @Override
    public Optional<Commit> mergeBase(Commit one, Commit other) {
        return commits.values().stream()
                .filter(ancestry.get(one)::contains)
                .filter(ancestry.get(other)::contains)
                .reduce((_, later) -> later);
    }

    @Override
    public Stream<Commit> firstParents(Commit start) {
        return Stream.iterate(
                start,
                Objects::nonNull,
                commit -> commit.parents().isEmpty()
                        ? null
                        : resolve(commit.parents().getFirst()));
    }

    @Override
    public List<Commit> range(Commit from, Commit to) {
        return commits.values().stream()
                .filter(ancestry.get(to)::contains)
                .filter(commit -> !ancestry.get(from).contains(commit))
                .toList();
    }

    @Override
    public boolean isShallow() {
        return false;
    }

    @Override
    public String diff(Commit commit) {
        return "diff of " + commit.subject();
    }

    @Override
    public void close() {}

    @Override
    public Path workTree() {
        throw unused();
    }

    @Override
    public Optional<Commit> head() {
        throw unused();
    }

    @Override
    public Optional<String> currentBranch() {
        throw unused();
    }

    @Override
    public Optional<Ref> defaultBranch() {
        throw unused();
    }

    @Override
    public List<Ref> refs() {
        throw unused();
    }

    @Override
    public FileTree files(Commit commit) {
        throw unused();
    }

    @Override
    public FileTree snapshotWorkTree(Predicate<String> wantIgnored) {
        throw unused();
    }

    @Override
    public List<String> status() {
        throw unused();
    }

    private static AssertionError unused() {
        return new AssertionError("The search needs only the commit graph");
    }
}

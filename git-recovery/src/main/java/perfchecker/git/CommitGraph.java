package perfchecker.git;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.eclipse.jgit.diff.DiffFormatter;
import org.eclipse.jgit.lib.AnyObjectId;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevSort;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.RevFilter;
import perfchecker.core.UserError;
import perfchecker.core.source.Commit;

/// Commits and their ancestry. In a shallow clone, the oldest commits show no parents.
final class CommitGraph {
    private final Repository git;

    CommitGraph(Repository git) {
        this.git = git;
    }

    static Commit describe(RevCommit commit) {
        PersonIdent author = commit.getAuthorIdent();
        return new Commit(
                commit.name(),
                Arrays.stream(commit.getParents()).map(RevCommit::name).toList(),
                commit.getShortMessage(),
                author == null ? "" : author.getName(),
                Instant.ofEpochSecond(commit.getCommitTime()));
    }

    /// An annotated tag gives the commit that it marks.
    Commit commit(AnyObjectId id) throws IOException {
        try (var walk = new RevWalk(git)) {
            return describe(walk.parseCommit(id));
        }
    }

    boolean isShallow() throws IOException {
        return !git.getObjectDatabase().getShallowCommits().isEmpty();
    }

    Optional<Commit> mergeBase(Commit one, Commit other) throws IOException {
        try (var walk = new RevWalk(git)) {
            walk.setRevFilter(RevFilter.MERGE_BASE);
            walk.markStart(parse(walk, one));
            walk.markStart(parse(walk, other));
            RevCommit base = walk.next();
            return base == null ? Optional.empty() : Optional.of(commit(base));
        }
    }

    List<Commit> range(Commit from, Commit to) throws IOException {
        try (var walk = new RevWalk(git)) {
            walk.sort(RevSort.TOPO);
            walk.sort(RevSort.REVERSE, true);
            walk.markStart(parse(walk, to));
            walk.markUninteresting(parse(walk, from));
            var commits = new ArrayList<Commit>();
            for (RevCommit next = walk.next(); next != null; next = walk.next()) {
                walk.parseBody(next);
                if (isCutOff(next)) {
                    throw new UserError("This shallow clone lacks commits between " + from.shortHash() + " and "
                            + to.shortHash() + ". " + GitErrors.FETCH_HISTORY);
                }
                commits.add(describe(next));
            }
            return List.copyOf(commits);
        }
    }

    String diff(Commit commit) throws IOException {
        var patch = new ByteArrayOutputStream();
        try (var walk = new RevWalk(git);
                var formatter = new DiffFormatter(patch)) {
            RevCommit child = parse(walk, commit);
            if (isCutOff(child)) {
                throw new UserError("This shallow clone lacks the parent of " + commit.shortHash() + ". "
                        + GitErrors.FETCH_HISTORY);
            }
            formatter.setRepository(git);
            formatter.setDetectRenames(true);
            formatter.setQuotePaths(false);
            formatter.format(child.getParentCount() == 0 ? null : child.getParent(0), child);
        }
        return patch.toString(StandardCharsets.UTF_8);
    }

    private static RevCommit parse(RevWalk walk, Commit commit) throws IOException {
        return walk.parseCommit(ObjectId.fromString(commit.hash()));
    }

    /// Whether the commit names parents that a shallow clone hides.
    private static boolean isCutOff(RevCommit commit) {
        return commit.getParentCount() == 0
                && RevCommit.parse(commit.getRawBuffer()).getParentCount() > 0;
    }
}

package perfchecker.git;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.jgit.errors.AmbiguousObjectException;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import perfchecker.core.UserError;
import perfchecker.core.source.Commit;
import perfchecker.core.source.Ref;

/// Reads a revision as the user typed it, and explains one that names no single commit.
final class Revisions {
    /// Where the name ends in `main~2`, `v1^{}` and `main@{upstream}`.
    private static final Pattern SUFFIX = Pattern.compile("[~^:]|@\\{");

    /// JGit would take these for abbreviated hashes; Git wants four digits.
    private static final Pattern TOO_SHORT_HASH = Pattern.compile("\\p{XDigit}{1,3}");

    private final Repository git;
    private final Refs refs;
    private final CommitGraph graph;

    Revisions(Repository git, Refs refs, CommitGraph graph) {
        this.git = git;
        this.refs = refs;
        this.graph = graph;
    }

    Commit resolve(String typed) throws IOException {
        String revision = typed.strip();
        String name = SUFFIX.split(revision, 2)[0];
        String suffix = revision.substring(name.length());
        if (name.equals("@")) {
            return resolve(Constants.HEAD + suffix);
        }
        refuseNameOfSeveralCommits(name);
        try {
            Optional<Commit> commit = lookUp(name, suffix);
            if (commit.isPresent()) {
                return commit.get();
            }
            throw new UserError(whyUnknown(name, suffix));
        } catch (AmbiguousObjectException e) {
            return resolve(onlyCommitAmong(e) + suffix);
        } catch (IncorrectObjectTypeException e) {
            throw new UserError("`" + revision + "` names a file or folder, not a commit.", e);
        }
    }

    private Optional<Commit> lookUp(String name, String suffix) throws IOException {
        if (TOO_SHORT_HASH.matcher(name).matches() && refs.meaningsOf(name).isEmpty()) {
            return Optional.empty();
        }
        try {
            ObjectId id = git.resolve(name + suffix);
            return id == null ? Optional.empty() : Optional.of(graph.commit(id));
        } catch (MissingObjectException | IllegalArgumentException | IndexOutOfBoundsException _) {
            // The last two are how JGit's parser rejects bad syntax.
            return Optional.empty();
        }
    }

    /// Git would warn and take the tag; a warning is easily missed beside a verdict.
    private void refuseNameOfSeveralCommits(String name) throws IOException {
        List<String> meanings = refs.meaningsOf(name);
        var commits = new HashSet<ObjectId>();
        for (String meaning : meanings) {
            commits.add(git.resolve(meaning + "^{}"));
        }
        if (commits.size() > 1) {
            throw new UserError("`" + name + "` is ambiguous. Write " + String.join(" or ", meanings) + ".");
        }
    }

    private String onlyCommitAmong(AmbiguousObjectException ambiguity) throws IOException {
        var commits = new ArrayList<Commit>();
        for (ObjectId candidate : ambiguity.getCandidates()) {
            if (git.open(candidate).getType() == Constants.OBJ_COMMIT) {
                commits.add(graph.commit(candidate));
            }
        }
        if (commits.size() == 1) {
            return commits.getFirst().hash();
        }
        String prefix = ambiguity.getAbbreviatedObjectId().name();
        if (commits.isEmpty()) {
            throw new UserError("No commit has a hash that starts with `" + prefix + "`.");
        }
        List<String> choices = commits.stream()
                .map(commit -> commit.hash().substring(0, 12) + " (" + commit.subject() + ")")
                .toList();
        throw new UserError("`" + prefix + "` is ambiguous. Write " + String.join(" or ", choices) + ".");
    }

    private String whyUnknown(String name, String suffix) throws IOException {
        String unknown = "Unknown revision `" + name + suffix + "`";
        List<String> names = refs.all().stream().map(Ref::name).toList();
        if (names.isEmpty() && refs.head().isEmpty()) {
            return unknown + ": this repository has no commits yet. Commit the package first.";
        }
        if (!suffix.isEmpty() && lookUp(name, "").isPresent()) {
            return graph.isShallow()
                    ? unknown + ": this shallow clone does not reach that far. " + GitErrors.FETCH_HISTORY
                    : unknown + ": `" + name + "` exists, but `" + suffix + "` leads from it to no commit.";
        }
        List<String> near = NearNames.of(
                name, Stream.concat(Stream.of(Constants.HEAD), names.stream()).toList());
        String suggestion = near.isEmpty() ? "" : " Did you mean " + String.join(" or ", near) + "?";
        if (graph.isShallow()) {
            return unknown + "." + suggestion + " This is a shallow clone. " + GitErrors.FETCH_HISTORY
                    + " Another branch needs `git fetch origin " + name + ":" + name + "` as well.";
        }
        return unknown + "." + (near.isEmpty() ? " Give a branch, a tag or a commit hash." : suggestion);
    }
}

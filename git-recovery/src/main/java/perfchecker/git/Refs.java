package perfchecker.git;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import perfchecker.core.source.Commit;
import perfchecker.core.source.Ref;

/// HEAD, branches and tags.
final class Refs {
    private static final List<String> PREFIXES = List.of(Constants.R_TAGS, Constants.R_HEADS, Constants.R_REMOTES);
    private static final List<String> USUAL_DEFAULTS = List.of("main", "master", "trunk", "develop");

    private final Repository git;

    Refs(Repository git) {
        this.git = git;
    }

    Optional<Commit> head() throws IOException {
        ObjectId id = git.resolve(Constants.HEAD);
        return id == null ? Optional.empty() : Optional.of(new CommitGraph(git).commit(id));
    }

    Optional<String> currentBranch() throws IOException {
        return Optional.ofNullable(git.getFullBranch())
                .filter(name -> name.startsWith(Constants.R_HEADS))
                .map(Repository::shortenRefName);
    }

    List<Ref> all() throws IOException {
        return under(PREFIXES);
    }

    /// The full names of the branches and tags that `name` could mean.
    List<String> meaningsOf(String name) throws IOException {
        String[] candidates = PREFIXES.stream()
                .map(prefix -> prefix + name)
                .filter(Repository::isValidRefName)
                .toArray(String[]::new);
        return git.getRefDatabase().exactRef(candidates).keySet().stream()
                .sorted()
                .toList();
    }

    Optional<Ref> defaultBranch() throws IOException {
        try (var walk = new RevWalk(git)) {
            for (String name : likelyDefaults()) {
                var ref = git.exactRef(name);
                Optional<Ref> branch = ref == null ? Optional.empty() : describe(walk, ref.getLeaf());
                if (branch.isPresent()) {
                    return branch;
                }
            }
        }
        // Topic branches tend to have a `/` in their name, and to be ahead of the branch that they left.
        String current = currentBranch().orElse("");
        return under(List.of(Constants.R_HEADS)).stream()
                .min(Comparator.comparing((Ref branch) -> branch.name().contains("/"))
                        .thenComparing(branch -> branch.commit().time())
                        .thenComparing(branch -> branch.name().equals(current)));
    }

    private List<String> likelyDefaults() {
        List<String> remotes = Stream.concat(
                        Stream.of(Constants.DEFAULT_REMOTE_NAME),
                        git.getRemoteNames().stream().sorted())
                .distinct()
                .map(remote -> Constants.R_REMOTES + remote + "/")
                .toList();
        List<String> branches = Stream.concat(
                        Stream.ofNullable(git.getConfig().getString("init", null, "defaultBranch")),
                        USUAL_DEFAULTS.stream())
                .toList();
        var names = new ArrayList<String>();
        remotes.forEach(remote -> names.add(remote + Constants.HEAD));
        branches.forEach(branch -> names.add(Constants.R_HEADS + branch));
        remotes.forEach(remote -> branches.forEach(branch -> names.add(remote + branch)));
        return names;
    }

    private List<Ref> under(List<String> prefixes) throws IOException {
        var found = new ArrayList<Ref>();
        try (var walk = new RevWalk(git)) {
            for (var ref : git.getRefDatabase().getRefsByPrefix(prefixes.toArray(String[]::new))) {
                if (!ref.isSymbolic()) {
                    describe(walk, ref).ifPresent(found::add);
                }
            }
        }
        found.sort(Comparator.comparing((Ref ref) -> ref.commit().time())
                .reversed()
                .thenComparing(Ref::kind)
                .thenComparing(Ref::name));
        return List.copyOf(found);
    }

    /// Empty for a ref that is broken or leads to something other than a commit.
    private Optional<Ref> describe(RevWalk walk, org.eclipse.jgit.lib.Ref ref) throws IOException {
        ObjectId id = ref.getObjectId();
        try {
            if (id != null && walk.peel(walk.parseAny(id)) instanceof RevCommit commit) {
                walk.parseBody(commit);
                String name = ref.getName();
                return Optional.of(new Ref(kindOf(name), typedName(name), CommitGraph.describe(commit)));
            }
            return Optional.empty();
        } catch (MissingObjectException _) {
            return Optional.empty();
        }
    }

    /// The short name, or `tags/x` and `heads/x` where `x` is both.
    private String typedName(String fullName) throws IOException {
        String name = Repository.shortenRefName(fullName);
        return meaningsOf(name).size() > 1 ? fullName.substring(Constants.R_REFS.length()) : name;
    }

    private static Ref.Kind kindOf(String fullName) {
        if (fullName.startsWith(Constants.R_TAGS)) {
            return Ref.Kind.TAG;
        }
        return fullName.startsWith(Constants.R_HEADS) ? Ref.Kind.BRANCH : Ref.Kind.REMOTE_BRANCH;
    }
}

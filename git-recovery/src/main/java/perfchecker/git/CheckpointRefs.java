package perfchecker.git;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.eclipse.jgit.lib.CommitBuilder;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.PersonIdent;
import org.eclipse.jgit.lib.Ref;
import org.eclipse.jgit.lib.RefUpdate;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.jspecify.annotations.Nullable;
import perfchecker.core.Sha256;
import perfchecker.core.UserError;

/// The commits under `refs/perfchecker/`, laid out as the VS Code client of PerfChecker.jl has them.
final class CheckpointRefs {
    private static final String ROOT = "refs/perfchecker/";
    private static final String CHECKPOINTS = ROOT + "checkpoints/";
    private static final String PROPOSALS = ROOT + "proposals/";
    private static final String ACTIVE = ROOT + "active/";

    /// Earlier tries, which no other ref would keep from `git gc`.
    private static final String TRIES = ROOT + "tries/";

    private static final String FOLDER_KEY = "Package-Folder";
    private static final String TIME_KEY = "Saved-At";

    private final Repository git;
    private final Path top;

    /// A checkpoint and its proposal, which is the checkpoint itself where there is none.
    ///
    /// @param folder the package's, without a closing `/`
    record Pair(String id, String folder, Instant time, RevCommit checkpoint, RevCommit proposal) {}

    CheckpointRefs(Repository git, Path top) {
        this.git = git;
        this.top = top;
    }

    /// Newest first.
    ///
    /// @param usualFolder for a checkpoint that names none
    List<Pair> all(String usualFolder) throws IOException {
        var pairs = new ArrayList<Pair>();
        for (Ref ref : git.getRefDatabase().getRefsByPrefix(CHECKPOINTS)) {
            pairs.add(pair(ref, usualFolder));
        }
        pairs.sort(Comparator.comparing(Pair::time).reversed());
        return pairs;
    }

    Pair find(String id, String usualFolder) throws IOException {
        List<Ref> refs = git.getRefDatabase().getRefsByPrefix(CHECKPOINTS).stream()
                .filter(ref -> !id.isEmpty() && ref.getName().startsWith(CHECKPOINTS + id.toLowerCase(Locale.ROOT)))
                .toList();
        if (refs.size() != 1) {
            throw new UserError((refs.isEmpty() ? "No checkpoint has" : "Several checkpoints have")
                    + " an id that starts with `" + id + "`. `perfchecker recover` lists them.");
        }
        return pair(refs.getFirst(), usualFolder);
    }

    /// Saves a checkpoint with an empty proposal.
    Pair create(String subject, String folder, ObjectId tree) throws IOException {
        String id = UUID.randomUUID().toString();
        String message = "%s\n\n%s: /%s\n%s: %s".formatted(subject, FOLDER_KEY, folder, TIME_KEY, Instant.now());
        ObjectId checkpoint = commit(message, tree, git.resolve(Constants.HEAD));
        point(CHECKPOINTS + id, checkpoint);
        point(PROPOSALS + id, commit("Proposal " + id, tree, checkpoint));
        return find(id, folder);
    }

    Pair propose(Pair pair, ObjectId tree) throws IOException {
        if (tree.equals(pair.proposal().getTree())) {
            return pair;
        }
        boolean wasActive = isActive(pair);
        if (!pair.proposal().getTree().equals(pair.checkpoint().getTree())) {
            point(TRIES + pair.id() + "/" + pair.proposal().name(), pair.proposal());
        }
        point(PROPOSALS + pair.id(), commit("Proposal " + pair.id(), tree, pair.checkpoint()));
        Pair changed = find(pair.id(), pair.folder());
        if (wasActive) {
            activate(changed);
        }
        return changed;
    }

    /// An earlier try counts too: a kill may have come between the moves of two refs.
    boolean isActive(Pair pair) throws IOException {
        ObjectId active = git.resolve(activeRef(pair));
        return active != null && List.of(git.parseCommit(active).getParents()).contains(pair.checkpoint());
    }

    void activate(Pair pair) throws IOException {
        point(activeRef(pair), pair.proposal());
    }

    void deactivate(Pair pair) throws IOException {
        if (isActive(pair)) {
            RefUpdate update = forced(activeRef(pair));
            requireDone(update, update.delete());
        }
    }

    private Pair pair(Ref ref, String usualFolder) throws IOException {
        String id = ref.getName().substring(CHECKPOINTS.length());
        RevCommit checkpoint = git.parseCommit(ref.getObjectId());
        Ref proposal = git.exactRef(PROPOSALS + id);
        return new Pair(
                id,
                footer(checkpoint, FOLDER_KEY)
                        .filter(folder -> top.resolve("." + folder).normalize().startsWith(top))
                        .map(folder -> folder.replaceFirst("^/+", ""))
                        .orElse(usualFolder),
                footer(checkpoint, TIME_KEY)
                        .map(Instant::parse)
                        .orElse(Instant.ofEpochSecond(checkpoint.getCommitTime())),
                checkpoint,
                proposal == null ? checkpoint : git.parseCommit(proposal.getObjectId()));
    }

    private static Optional<String> footer(RevCommit commit, String key) {
        return commit.getFooterLines(key).stream().findFirst();
    }

    private String activeRef(Pair pair) {
        return ACTIVE + Sha256.of(top.resolve(pair.folder()).toString());
    }

    private ObjectId commit(String message, ObjectId tree, @Nullable ObjectId parent) throws IOException {
        var author = new PersonIdent("PerfChecker", "perfchecker@localhost", Instant.now(), ZoneOffset.UTC);
        var commit = new CommitBuilder();
        commit.setTreeId(tree);
        commit.setParentIds(Stream.ofNullable(parent).toList());
        commit.setAuthor(author);
        commit.setCommitter(author);
        commit.setMessage(message + "\n");
        try (ObjectInserter inserter = git.newObjectInserter()) {
            ObjectId id = inserter.insert(commit);
            inserter.flush();
            return id;
        }
    }

    private void point(String ref, ObjectId commit) throws IOException {
        RefUpdate update = forced(ref);
        update.setNewObjectId(commit);
        requireDone(update, update.update());
    }

    private RefUpdate forced(String ref) throws IOException {
        RefUpdate update = git.updateRef(ref);
        update.setForceUpdate(true);
        // A reflog line would name the user and look up the host's name.
        update.disableRefLog();
        return update;
    }

    private static void requireDone(RefUpdate update, RefUpdate.Result result) throws IOException {
        switch (result) {
            case NEW, FORCED, FAST_FORWARD, NO_CHANGE -> {}
            default -> throw new IOException("Cannot update " + update.getName() + ": " + result);
        }
    }
}

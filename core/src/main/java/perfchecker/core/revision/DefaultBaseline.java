package perfchecker.core.revision;

import java.util.Optional;
import java.util.stream.Stream;
import perfchecker.core.UserError;
import perfchecker.core.judge.JudgedRevision;
import perfchecker.core.source.Commit;
import perfchecker.core.source.Repository;

/// Chooses the baseline when the user names none: the nearest revision in which the package is different.
public final class DefaultBaseline {
    private static final int MAX_EARLIER_COMMITS = 500;

    private final Checkout checkout;
    private final String candidateKey;

    private DefaultBaseline(Checkout checkout, Revision candidate) {
        this.checkout = checkout;
        this.candidateKey = PackageSources.key(candidate.files(), checkout.paths());
    }

    public static Revision choose(Checkout checkout, Revision candidate) {
        Repository repository = checkout.repository();
        JudgedRevision description = candidate.description();
        if (description.commit().isEmpty()) {
            throw new UserError(
                    "The repository has no commit yet, so there is nothing to compare with. Commit once, then edit.");
        }
        Commit tip = repository.resolve(description.commit());
        String tipName = description.workTree() ? "HEAD" : description.label();
        var search = new DefaultBaseline(checkout, candidate);
        String none = "no earlier commit has other sources or dependencies"
                + (repository.isShallow() ? " in this shallow clone; `git fetch --unshallow` brings the rest" : "");
        return search.ifDifferent(tip, tipName, "the work tree changes the package's sources or dependencies")
                .or(() -> search.mergeBase(tip))
                .or(() -> search.earlier(tip))
                .orElseGet(() -> checkout.at(tip, tipName, none));
    }

    private Optional<Revision> mergeBase(Commit tip) {
        Repository repository = checkout.repository();
        return repository
                .defaultBranch()
                .flatMap(branch -> repository
                        .mergeBase(tip, branch.commit())
                        .flatMap(base ->
                                ifDifferent(base, base.shortHash(), "it is the merge base with " + branch.name())));
    }

    private Optional<Revision> earlier(Commit tip) {
        try (Stream<Commit> history = checkout.repository().firstParents(tip)) {
            return history.skip(1)
                    .limit(MAX_EARLIER_COMMITS)
                    .flatMap(
                            commit -> ifDifferent(
                                    commit,
                                    commit.shortHash(),
                                    "it is the latest commit with other sources or dependencies")
                                    .stream())
                    .findFirst();
        }
    }

    private Optional<Revision> ifDifferent(Commit commit, String label, String reason) {
        return Optional.of(checkout.at(commit, label, reason))
                .filter(revision -> checkout.holdsPackage(revision.files()))
                .filter(revision ->
                        !PackageSources.key(revision.files(), checkout.paths()).equals(candidateKey));
    }
}

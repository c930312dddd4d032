package perfchecker.core.source;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/// A Git repository, only ever read. Problems are [perfchecker.core.UserError]s that name the cause.
public interface Repository extends AutoCloseable {
    /// The top folder of the checkout, as a real path.
    Path workTree();

    /// Empty before the first commit.
    Optional<Commit> head();

    /// Empty when HEAD is detached.
    Optional<String> currentBranch();

    /// The branch that the remote calls its default, else the likeliest local one.
    Optional<Ref> defaultBranch();

    /// Branches and tags, newest commit first.
    List<Ref> refs();

    /// The commit that a revision names. In a shallow clone, the error says what to fetch.
    Commit resolve(String revision);

    Optional<Commit> mergeBase(Commit one, Commit other);

    /// `start` and its first-parent ancestors, newest first, read lazily.
    Stream<Commit> firstParents(Commit start);

    /// The commits that `to` has and `from` lacks, parents before children.
    /// Fails, saying what to fetch, when a shallow clone cuts that range.
    List<Commit> range(Commit from, Commit to);

    boolean isShallow();

    /// The files of a commit, with submodules and LFS content in place.
    FileTree files(Commit commit);

    /// The checkout as it is now: tracked and untracked files, and the ignored ones that `wantIgnored` accepts.
    /// Later edits do not reach the result. An unmodified file has the id that [#files] gives it.
    ///
    /// @param wantIgnored gets ignored paths; a folder's ends in `/`, and it is entered only if accepted
    FileTree snapshotWorkTree(Predicate<String> wantIgnored);

    /// The lines of `git status --porcelain=v1 --untracked-files=normal`.
    List<String> status();

    /// The unified diff of a commit against its first parent.
    String diff(Commit commit);

    @Override
    void close();
}

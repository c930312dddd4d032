package perfchecker.core.usecase;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import perfchecker.core.Job;
import perfchecker.core.judge.MeasureOptions;
import perfchecker.core.proposal.Attempt;
import perfchecker.core.proposal.Checkpoint;
import perfchecker.core.proposal.Proposal;
import perfchecker.core.proposal.Verification;

/// Reviews, applies and undoes an agent's edits. `root` is the package's folder; an `id` may be shortened.
/// Only [#prepare] and [#retry] need an agent, and only [#verify] runs the package's code.
public interface Proposals {
    /// The folder in a package that exists while files are being replaced.
    String STAGING_FOLDER = ".perfchecker-applying";

    /// What a forced restore writes back.
    enum Scope {
        PATCHED_FILES,
        ALL_FILES
    }

    /// Whether there may be something to [#recover]. It opens no repository, so every start can afford it.
    static boolean wasInterrupted(Path root) {
        return Files.exists(root.resolve(STAGING_FOLDER));
    }

    /// Saves a checkpoint, lets the agent work on a copy, and collects its edits, also after a failure or a cancel.
    Attempt prepare(Path root, CodingAgent agent, Job job);

    /// Lets the agent go on from its last try.
    Attempt retry(Path root, String id, CodingAgent agent, String feedback, Job job);

    /// Reads a kept checkout again, since an agent may have gone on editing.
    Attempt collect(Path root, String id);

    /// Judges the checkpoint against the proposal, with the checkpoint's workloads and tests.
    Verification verify(Path root, String id, boolean withTests, MeasureOptions options, Job job);

    /// Writes the edits into the work tree. Fails with [Drift] unless that equals the checkpoint.
    Proposal apply(Path root, String id);

    /// Takes the edits back. Fails with [Drift] if a file of the applied proposal has changed.
    Proposal restore(Path root, String id);

    /// Restores in spite of drift, after saving the present files.
    ///
    /// @return the new checkpoint that holds them, whose own restore undoes this
    Checkpoint forceRestore(Path root, String id, Scope scope);

    /// Ends a review and removes its checkout. The checkpoint and the proposal stay.
    void discard(Path root, String id);

    /// Makes an earlier checkpoint the current one.
    Proposal reopen(Path root, String id);

    /// The checkpoints of the whole repository, newest first; none outside a repository.
    List<Checkpoint> list(Path root);

    /// Those of [#list] that belong to this package.
    List<Checkpoint> listOfPackage(Path root);

    Proposal open(Path root, String id);

    /// Finishes or undoes an apply or a restore that was interrupted.
    ///
    /// @return a message that says which, if there was one
    Optional<String> recover(Path root);
}

package perfchecker.core.proposal;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/// A checkpoint with the edits that are proposed for it.
///
/// @param commit the checkpoint's files with the edits
/// @param obstacles why it cannot be applied, as sentences
/// @param editedChecks the changed files that define benchmarks or tests
/// @param checkout the agent's folder, while it is kept
public record Proposal(
        Checkpoint checkpoint,
        String commit,
        List<ChangedFile> changes,
        List<String> obstacles,
        List<String> editedChecks,
        @Nullable Path checkout) {

    public String id() {
        return checkpoint.id();
    }

    public boolean isFlagged(ChangedFile change) {
        return change.paths().anyMatch(editedChecks::contains);
    }

    /// A caution for whoever reviews it; empty if no benchmark or test is edited.
    public String flag() {
        return editedChecks.isEmpty()
                ? ""
                : "The patch edits benchmarks or tests: " + Visible.names(editedChecks)
                        + ". Verify runs the checkpoint's, except for what is also package code.";
    }
}

package perfchecker.core.judge;

/// One side of a judgement.
///
/// @param label what the user typed, `work tree`, or a name chosen for a default
/// @param commit the full hash; for the work tree, its HEAD
/// @param dirty whether the files differ from that commit
/// @param reason why this revision was chosen when the user named none, else empty
public record JudgedRevision(
        String label, String commit, String subject, boolean workTree, boolean dirty, String reason) {}

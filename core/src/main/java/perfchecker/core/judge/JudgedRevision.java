package perfchecker.core.judge;

import perfchecker.core.measure.JuliaRuntime;

/// One side of a judgement.
///
/// @param label what the user typed, `work tree`, or a name chosen for a default
/// @param commit the full hash; for the work tree, its HEAD
/// @param dirty whether the files differ from that commit
/// @param reason why this revision was chosen when the user named none, else empty
public record JudgedRevision(
        String label, String commit, String subject, boolean workTree, boolean dirty, String reason) {
    private static final String UNDER = " on Julia ";

    /// This revision as one side of a comparison between two Julias.
    public JudgedRevision under(JuliaRuntime julia) {
        return new JudgedRevision(
                label + UNDER + julia.version(),
                commit,
                subject,
                workTree,
                dirty,
                "Run by " + julia.executable() + ".");
    }

    /// Whether this came from [#under]. No name of a Git revision holds a space.
    public boolean namesItsJulia() {
        return label.contains(UNDER);
    }
}

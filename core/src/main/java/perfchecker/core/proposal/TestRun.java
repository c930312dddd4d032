package perfchecker.core.proposal;

/// How the checkpoint's tests ended on a proposal.
///
/// @param output the end of what a failing run printed
public record TestRun(Result result, String output) {
    public static final TestRun SKIPPED = new TestRun(Result.SKIPPED, "");

    public enum Result {
        SKIPPED,
        ABSENT,
        PASSED,
        FAILED,
        /// They fail on the checkpoint as well, so they tell nothing about the proposal.
        FAILED_BEFORE
    }
}

package perfchecker.app.cli;

import perfchecker.core.judge.Outcome;

/// The exit codes that all commands share.
final class ExitCode {
    static final int SUCCESS = Outcome.PASSED.exitCode();

    /// The command worked, and its answer is no.
    static final int NEGATIVE = Outcome.REGRESSED.exitCode();

    static final int ERROR = 2;
    static final int INCONCLUSIVE = Outcome.INCONCLUSIVE.exitCode();
    static final int CANCELLED = Outcome.CANCELLED.exitCode();

    private ExitCode() {}
}

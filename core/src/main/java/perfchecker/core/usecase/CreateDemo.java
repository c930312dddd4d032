package perfchecker.core.usecase;

import perfchecker.core.judge.JudgeRequest;

/// Makes the example package.
public interface CreateDemo {
    /// Creates it in the cache folder unless it is there, and returns the comparison to run on it.
    JudgeRequest create();
}

package perfchecker.core.usecase;

import perfchecker.core.Job;
import perfchecker.core.judge.JudgeRequest;
import perfchecker.core.judge.SavedJudgement;

/// Compares two revisions of a package and saves the result.
public interface Judge {
    /// A cancel during measuring still saves and returns what was decided by then.
    SavedJudgement judge(JudgeRequest request, Job job);
}

package perfchecker.core.usecase;

import perfchecker.core.Job;
import perfchecker.core.bisect.BisectRequest;
import perfchecker.core.bisect.Bisection;

/// Finds the commits that made a case worse.
public interface Bisect {
    Bisection bisect(BisectRequest request, Job job);
}

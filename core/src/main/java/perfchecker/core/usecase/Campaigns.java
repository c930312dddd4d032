package perfchecker.core.usecase;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import perfchecker.core.Job;
import perfchecker.core.campaign.Campaign;
import perfchecker.core.compare.Limits;
import perfchecker.core.judge.MeasureOptions;

/// Runs one suite under several Julias, and compares each with the first.
public interface Campaigns {
    /// What to run. A Julia is named by a juliaup channel or a path, or by empty text for the one in use.
    ///
    /// @param limits if it has any, they decide whether a candidate passes, in place of the paired verdicts
    /// @param pairing the tolerance and budget of the paired verdicts
    /// @param timeout for the whole suite under one Julia
    /// @param resume whether to keep what an earlier campaign in `reports` measured from the same inputs
    record Request(
            Suites.Request suite,
            String baseline,
            List<String> candidates,
            Path reports,
            Limits limits,
            MeasureOptions pairing,
            Duration timeout,
            boolean resume) {}

    /// Saves each step as it ends, so that a cancelled campaign can be resumed.
    Campaign run(Request request, Job job);
}

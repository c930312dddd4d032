package perfchecker.core.investigation;

import java.util.List;
import org.jspecify.annotations.Nullable;
import perfchecker.core.Job;
import perfchecker.core.advice.Advice;
import tools.jackson.databind.JsonNode;

/// Picks the next experiment, usually by asking a model.
public interface ExperimentChooser {
    String STOP = "stop";

    /// An answer, which the investigation checks against its menu.
    ///
    /// @param experimentId one of those offered, or [#STOP]; null when the request failed
    /// @param narrative the report of the request, kept among the `decisions`
    record Decision(@Nullable String experimentId, JsonNode narrative) {}

    /// The job is cancelled when the investigation's time is up.
    Decision choose(Advice soFar, List<Experiment> remaining, Job job);
}

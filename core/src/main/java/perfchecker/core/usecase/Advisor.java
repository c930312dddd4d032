package perfchecker.core.usecase;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import perfchecker.core.Job;
import perfchecker.core.advisor.AdvisorConfig;
import perfchecker.core.advisor.Connection;
import perfchecker.core.advisor.Exhibit;
import perfchecker.core.advisor.Narrative;
import perfchecker.core.advisor.Prompt;

/// Talks to a model or an agent. Nothing is sent or started except by a call that takes a [Job].
public interface Advisor {
    /// Evidence that belongs together, such as the verdicts of one comparison.
    record Shelf(String title, List<Exhibit> exhibits) {}

    /// The provider that the user saved.
    Optional<AdvisorConfig> saved();

    void save(AdvisorConfig config);

    void forget();

    /// A connection that has not started yet, for the caller to close. It is never saved.
    Connection connect(AdvisorConfig config, Path root);

    /// One request on a connection of its own.
    default Narrative ask(Prompt prompt, Path root, Job job) {
        return connect(prompt.config(), root).askOnce(prompt, job);
    }

    /// What the newest results of a package have to offer.
    List<Shelf> evidence(Path root);
}

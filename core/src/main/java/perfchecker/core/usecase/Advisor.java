package perfchecker.core.usecase;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import perfchecker.core.Job;
import perfchecker.core.advisor.AdvisorConfig;
import perfchecker.core.advisor.Connection;
import perfchecker.core.advisor.Evaluation;
import perfchecker.core.advisor.Exhibit;
import perfchecker.core.advisor.ModelChooser;
import perfchecker.core.advisor.Narrative;
import perfchecker.core.advisor.Prompt;
import perfchecker.core.advisor.SetupRequest;
import perfchecker.core.investigation.ExperimentChooser;
import perfchecker.core.investigation.Investigation;
import tools.jackson.databind.JsonNode;

/// Talks to a model or an agent. Nothing is sent or started except by a call that takes a [Job].
public interface Advisor {
    /// Evidence that belongs together, such as the verdicts of one comparison.
    record Shelf(String title, List<Exhibit> exhibits) {}

    /// What to evaluate.
    ///
    /// @param cases a file of cases; null for the five that are built in
    /// @param budget of an investigation of each case; null for no investigations
    record EvaluationPlan(AdvisorConfig config, @Nullable Path cases, Investigation.@Nullable Budget budget) {}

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

    /// Fails at once for a provider that cannot answer with cards. Each choice has a connection of its own.
    default ExperimentChooser chooser(AdvisorConfig config, Path root) {
        return new ModelChooser(config, (prompt, job) -> ask(prompt, root, job));
    }

    /// The report of `advisor-setup`. A provider's failure is its status.
    JsonNode setUp(SetupRequest request, Path root, Job job);

    Evaluation evaluate(EvaluationPlan plan, Path root, Job job);

    /// What the newest results of a package have to offer.
    List<Shelf> evidence(Path root);
}

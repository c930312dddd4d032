package perfchecker.app.window.investigate;

import java.time.Duration;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import perfchecker.core.diagnosis.Analyzer;
import perfchecker.core.investigation.Investigation;
import perfchecker.core.json.Json;
import perfchecker.core.settings.VsCodeSettings;
import perfchecker.core.usecase.Investigations;

/// How the screen's jobs run.
///
/// @param analyzers empty for the usual ones
/// @param baseline a revision that findings are new since; null for none
/// @param advisorChooses whether the connected advisor, else the saved one, picks each experiment
record RunOptions(
        int samples,
        int threads,
        Duration timeout,
        List<Analyzer> analyzers,
        @Nullable String baseline,
        Investigation.Budget budget,
        boolean advisorChooses) {
    static final RunOptions USUAL = new RunOptions(
            10, 1, Investigations.Scope.USUAL_TIMEOUT, List.of(), null, Investigation.Budget.USUAL, false);

    /// A repository may suggest numbers and tools, but never that anything be sent to an advisor.
    static RunOptions suggestedBy(VsCodeSettings settings) {
        BiFunction<String, Duration, Duration> seconds =
                (key, usual) -> Duration.ofSeconds(settings.count(key).orElse((int) usual.toSeconds()));
        return new RunOptions(
                settings.count("scenarioSamples").orElse(USUAL.samples),
                settings.count("scenarioThreads").orElse(USUAL.threads),
                seconds.apply("analysisTimeout", USUAL.timeout),
                Json.toStrings(settings.document().path("perfchecker.analysisTools")).stream()
                        .map(Analyzer::named)
                        .toList(),
                null,
                new Investigation.Budget(
                        settings.count("investigationMaxExperiments").orElse(USUAL.budget.experiments()),
                        seconds.apply("investigationBudgetSeconds", USUAL.budget.time())),
                false);
    }
}

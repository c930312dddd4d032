package perfchecker.app.usecase.advisor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import perfchecker.core.Job;
import perfchecker.core.UserError;
import perfchecker.core.advisor.AdviceExhibits;
import perfchecker.core.advisor.AdvisorConfig;
import perfchecker.core.advisor.Evaluation;
import perfchecker.core.advisor.EvaluationCase;
import perfchecker.core.advisor.Prompt;
import perfchecker.core.catalog.CatalogReader;
import perfchecker.core.diagnosis.Analyzer;
import perfchecker.core.investigation.Investigation;
import perfchecker.core.usecase.Investigations;
import perfchecker.core.usecase.UseCases;

/// Scores the rules alone, a model that writes cards, and a model that chooses experiments.
///
/// @param analyzers those that an investigation may use; empty for the usual ones
record Evaluator(UseCases useCases, AdvisorConfig config, Path root, List<Analyzer> analyzers) {
    private static final int SAMPLES = 10;

    Evaluation evaluate(List<EvaluationCase> cases, Investigation.@Nullable Budget budget, Job job) {
        config.requireCards("be evaluated");
        if (budget != null) {
            cases.forEach(one -> CatalogReader.read(catalogOf(one)));
        }
        var results = new ArrayList<Evaluation.Result>();
        for (EvaluationCase one : cases) {
            results.add(Evaluation.Result.ofRules(one));
            Prompt prompt = Prompt.toNarrate(config, AdviceExhibits.of(one.advice()), Map.of());
            results.add(Evaluation.Result.ofWriter(one, useCases.advisor().ask(prompt, root, job)));
            if (budget != null) {
                job.cancellation().throwIfRequested();
                Evaluation.Result.ofInvestigator(one, investigate(one, budget, job))
                        .ifPresent(results::add);
            }
            job.cancellation().throwIfRequested();
        }
        return new Evaluation(List.copyOf(results));
    }

    private Investigation investigate(EvaluationCase one, Investigation.Budget budget, Job job) {
        var scope =
                new Investigations.Scope(catalogOf(one), List.of(), null, 1, Investigations.Scope.USUAL_TIMEOUT, null);
        var plan = new Investigations.Plan(
                analyzers, SAMPLES, budget, useCases.advisor().chooser(config, root));
        return useCases.investigations().investigate(scope, plan, job).report();
    }

    private static Path catalogOf(EvaluationCase one) {
        Path catalog = one.catalog();
        if (catalog == null) {
            throw new UserError("The case " + one.id() + " has no `catalog`, which an investigation needs.");
        }
        return catalog;
    }
}

package perfchecker.core.advisor;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.BiFunction;
import perfchecker.core.Job;
import perfchecker.core.advice.Advice;
import perfchecker.core.investigation.Experiment;
import perfchecker.core.investigation.ExperimentChooser;

/// Lets a model choose each experiment. A reply that fails, or names an undeclared id, chooses nothing.
public record ModelChooser(AdvisorConfig config, BiFunction<Prompt, Job, Narrative> ask) implements ExperimentChooser {
    public ModelChooser {
        config.requireCards("choose experiments");
    }

    @Override
    public Decision choose(Advice soFar, List<Experiment> remaining, Job job) {
        var purposes = new LinkedHashMap<String, String>();
        remaining.forEach(experiment -> purposes.put(experiment.id(), experiment.purpose()));
        Narrative narrative = ask.apply(Prompt.toNarrate(config, AdviceExhibits.of(soFar), purposes), job);
        String choice =
                narrative.ending() == Ending.COMPLETE ? narrative.cards().experimentId() : null;
        return new Decision(choice, narrative.toJson(soFar.toJson()));
    }
}

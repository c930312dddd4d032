package perfchecker.core.investigation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import perfchecker.core.UserError;
import perfchecker.core.cases.Collector;
import perfchecker.core.cases.Scenario;
import perfchecker.core.diagnosis.Analyzer;
import perfchecker.core.json.Json;
import tools.jackson.databind.node.ObjectNode;

/// One step that an investigation may take.
///
/// @param index of its scenario, from 1
public record Experiment(String id, int index, Scenario scenario, Action action) {
    private static final int MOST = 128;

    public sealed interface Action {}

    /// Without a collector, the runner chooses.
    public record Measure(@Nullable Collector collector) implements Action {}

    public record Analyse(Analyzer analyzer) implements Action {}

    /// All experiments, in the fixed order: timings, then inference, then the rest.
    public static List<Experiment> menu(List<Scenario> scenarios, List<Analyzer> analyzers) {
        var menu = new ArrayList<Experiment>();
        BiConsumer<Scenario, Action> add = (scenario, action) -> menu.add(
                new Experiment("experiment-" + (menu.size() + 1), scenarios.indexOf(scenario) + 1, scenario, action));
        for (Scenario scenario : scenarios) {
            if (scenario.collectors().isEmpty()) {
                add.accept(scenario, new Measure(null));
            }
            scenario.collectors().forEach(collector -> add.accept(scenario, new Measure(collector)));
        }
        for (Analyzer analyzer : analyzers) {
            scenarios.stream()
                    .limit(analyzer == Analyzer.AQUA ? 1 : scenarios.size())
                    .forEach(scenario -> add.accept(scenario, new Analyse(analyzer)));
        }
        if (menu.size() > MOST) {
            throw new UserError(
                    "That makes %d experiments to choose from, and the limit is %d. Select fewer scenarios or tools."
                            .formatted(menu.size(), MOST));
        }
        return menu.stream().sorted(Comparator.comparingInt(Experiment::rank)).toList();
    }

    private int rank() {
        return switch (action) {
            case Measure(Collector collector) -> collector == null || collector.takesTimings() ? 0 : 2;
            case Analyse(Analyzer analyzer) -> analyzer == Analyzer.JET || analyzer == Analyzer.INFERENCE ? 1 : 2;
        };
    }

    public String purpose() {
        String label = scenario.id().label();
        return switch (action) {
            case Measure(Collector collector) ->
                "Measure " + label + (collector == null ? "" : " with " + collector.key());
            case Analyse(Analyzer analyzer) ->
                "Diagnose " + (analyzer == Analyzer.AQUA ? "the package" : label) + " with " + analyzer.key();
        };
    }

    public ObjectNode toJson() {
        ObjectNode json = Json.object().put("id", id).put("index", index).put("purpose", purpose());
        return switch (action) {
            case Measure(Collector collector) ->
                json.put("action", "run").put("collector", collector == null ? "default" : collector.key());
            case Analyse(Analyzer analyzer) -> json.put("action", "diagnose").put("tool", analyzer.key());
        };
    }
}

package perfchecker.app.window.suite;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import perfchecker.app.window.ui.Wording;
import perfchecker.core.json.Json;
import perfchecker.core.suite.PlannedRun;

/// A row of the suite's tree, with the runs at or below it.
///
/// @param key stays the same when the tree is built again
record RunNode(String key, String name, Level level, List<PlannedRun> runs) {
    enum Level {
        SUITE,
        PACKAGE,
        FEATURE,
        CHECK,
        TARGET
    }

    static RunNode root(List<PlannedRun> runs) {
        return new RunNode("", "", Level.SUITE, runs);
    }

    /// In the order of their first runs.
    List<RunNode> children() {
        return switch (level) {
            case SUITE -> grouped(Level.PACKAGE, PlannedRun::packageId, PlannedRun::packageName);
            case PACKAGE -> grouped(Level.FEATURE, PlannedRun::workload, PlannedRun::workload);
            case FEATURE ->
                grouped(
                        Level.CHECK,
                        PlannedRun::feature,
                        run -> run.backend() + (run.feature().equals(run.workload()) ? "" : " · " + run.feature()));
            case CHECK -> leaves(PlannedRun::label);
            case TARGET -> List.of();
        };
    }

    /// A row for each run, without the levels between.
    List<RunNode> flattened() {
        return leaves(run -> run.packageName() + " · " + run.feature() + " · " + run.label());
    }

    private List<RunNode> leaves(Function<PlannedRun, String> title) {
        return runs.stream()
                .map(run -> new RunNode(run.id(), title.apply(run), Level.TARGET, List.of(run)))
                .toList();
    }

    private List<RunNode> grouped(
            Level next, Function<PlannedRun, String> identity, Function<PlannedRun, String> title) {
        return runs.stream()
                .collect(Collectors.groupingBy(identity, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(group -> new RunNode(
                        key + "\n" + group.getKey(),
                        title.apply(group.getValue().getFirst()),
                        next,
                        group.getValue()))
                .toList();
    }

    String detail() {
        PlannedRun first = runs.getFirst();
        return switch (level) {
            case SUITE, PACKAGE -> Wording.count(runs.size(), "run");
            case FEATURE -> Json.text(first.document(), "description");
            case CHECK -> String.valueOf(first.entrypoint().getFileName());
            case TARGET -> first.ready() ? first.kind() : first.reason();
        };
    }

    static List<PlannedRun> runsOf(List<RunNode> nodes) {
        return nodes.stream().flatMap(node -> node.runs.stream()).toList();
    }
}

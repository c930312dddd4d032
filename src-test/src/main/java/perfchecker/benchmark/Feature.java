package perfchecker.benchmark;

import java.util.List;

/// One piece of work as a command, and as the presses that start it in the window. Each follows on the one before.
///
/// @param presses the last one starts the work; none for the comparison, which the window is opened with
/// @param result selects what is shown once the work is done
record Feature(String command, List<String> presses, String result) {
    static final String BASELINE = "HEAD~4";

    static final List<Feature> ALL = List.of(
            new Feature("judge " + BASELINE, List.of(), "#verdicts .table-row-cell"),
            new Feature("profile --case=slower --against=" + BASELINE, List.of("Why?"), ".code-view"),
            new Feature("bisect " + BASELINE + " --case=slower", List.of("Results", "Find the commit"), ".code-view"),
            new Feature("discover", List.of("Proposals"), "#proposals .mono"),
            new Feature("run --catalog=perf/scenarios.toml", List.of("Scenarios", "Measure"), ".tab-pane"),
            new Feature("diagnose", List.of("Scenarios", "Diagnose"), "#problems"),
            new Feature("investigate", List.of("Scenarios", "#investigate"), "#recommendations"),
            new Feature("testitems --list", List.of("Tests"), "#test-items"),
            new Feature("testitems", List.of("Run all"), "#test-items"),
            new Feature("plan", List.of("Suite"), "#run-selected"),
            new Feature("run", List.of("Run all"), ".tab-pane"));

    List<String> words() {
        return List.of(command.split(" ", -1));
    }
}

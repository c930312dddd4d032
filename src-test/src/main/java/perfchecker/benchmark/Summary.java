package perfchecker.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/// The results against their targets, as Markdown.
final class Summary {
    private Summary() {}

    static String of(List<RunResult> runs) {
        if (runs.isEmpty()) {
            return "There are no results yet.";
        }
        var results = new Results(runs);
        var lines = new ArrayList<String>();
        lines.add("- Runs: " + runs.size() + ", on " + String.join(", ", results.packageNames()));
        lines.add("- Machine: " + distinct(runs, RunResult::machine));
        lines.add("- Build: " + distinct(runs, RunResult::build));
        lines.add("");
        lines.add("| Measure | Target | Measured | Result |");
        lines.add("|---|---|---|---|");
        Stream.concat(AccuracyFindings.of(results).stream(), SpeedFindings.of(results).stream())
                .forEach(finding -> lines.add(finding.markdown()));
        List<RunResult> incomplete =
                runs.stream().filter(result -> !result.completed()).toList();
        if (!incomplete.isEmpty()) {
            lines.add("");
            lines.add("Incomplete runs, left out of the wall times and the false alarms:");
            lines.add("");
            incomplete.forEach(result -> lines.add("- " + result.run().label() + ": "
                    + result.problem().lines().findFirst().orElse("")));
        }
        return String.join("\n", lines);
    }

    /// Results from several builds or machines must not pass for those of one.
    private static String distinct(List<RunResult> runs, Function<RunResult, String> fact) {
        return runs.stream().map(fact).distinct().collect(Collectors.joining(" **mixed with** "));
    }
}

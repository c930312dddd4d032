package perfchecker.core.suite;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import perfchecker.core.json.Json;

/// Narrows a list of runs by words, and its releases by an inclusive range. A bound that is no version is ignored.
public record RunFilter(String words, String from, String to) {
    public List<PlannedRun> apply(List<PlannedRun> runs) {
        List<String> wanted = List.of(words.strip().toLowerCase(Locale.ROOT).split("\\s+", -1));
        var range = new VersionWindow(
                LabelOrder.versionIn(from.strip()).orElse(null),
                LabelOrder.versionIn(to.strip()).orElse(null),
                List.of());
        var inRange = new HashMap<String, Boolean>();
        return runs.stream()
                .filter(run -> !run.isRelease()
                        || inRange.computeIfAbsent(
                                run.label(),
                                label -> LabelOrder.versionIn(label)
                                        .map(range::holds)
                                        .orElse(true)))
                .filter(run -> words.isBlank() || wanted.stream().allMatch(textOf(run)::contains))
                .toList();
    }

    private static String textOf(PlannedRun run) {
        return String.join(
                        " ",
                        run.packageName(),
                        run.workload(),
                        run.feature(),
                        run.backend(),
                        run.label(),
                        Json.text(run.document(), "description"))
                .toLowerCase(Locale.ROOT);
    }
}

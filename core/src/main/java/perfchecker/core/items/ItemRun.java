package perfchecker.core.items;

import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/// A run of test items, in the order of their listing. After a cancel, the items that had not begun are absent.
///
/// @param selected how many items were to run
/// @param environment the provenance of the Julia project
public record ItemRun(
        Path root,
        List<Entry> entries,
        int selected,
        List<Problem> problems,
        String juliaVersion,
        JsonNode environment) {
    public static final String NOT_COMPARED = "No budget was compared.";

    /// One sample, with the circumstances that a report states.
    ///
    /// @param inputs the files before it began
    public record Taken(ItemSample sample, Duration elapsed, ItemSources inputs) {}

    public record Entry(TestItem item, List<Taken> taken) {
        public ItemResult result() {
            return new ItemResult(
                    item.id(),
                    taken.stream().map(Taken::sample).toList(),
                    taken.getFirst().inputs.digest());
        }
    }

    public List<ItemResult> results() {
        return entries.stream().map(Entry::result).toList();
    }

    public boolean passed() {
        return entries.size() == selected
                && results().stream().allMatch(result -> result.outcome() == ItemOutcome.VALIDATED);
    }

    /// Such as `3 of 5 items are correct; failed: 1, skipped: 1.`
    public String summary() {
        var counts = new EnumMap<ItemOutcome, Integer>(ItemOutcome.class);
        results().forEach(result -> counts.merge(result.outcome(), 1, Integer::sum));
        int correct = Objects.requireNonNullElse(counts.remove(ItemOutcome.VALIDATED), 0);
        var others = new StringJoiner(", ", "; ", "").setEmptyValue("");
        counts.forEach((outcome, count) -> others.add(outcome.title().toLowerCase(Locale.ROOT) + ": " + count));
        if (entries.size() < selected) {
            others.add("not run: " + (selected - entries.size()));
        }
        return correct + " of " + selected + (selected == 1 ? " item" : " items") + " correct" + others + ".";
    }

    public ObjectNode toJson() {
        return Json.object()
                .put("schema_version", "perfchecker-testitem-run/1")
                .put("root", root.toString())
                .put("passed", passed())
                .put("performance", "not_compared")
                .put("scope", "test_item_including_setup_assertions_and_compilation_excluding_package_loading")
                .put("sampling", "Each sample runs the item once in a new Julia process, without warming it.")
                .set("runs", Json.array(entries, this::toJson))
                .set("warnings", Json.array(problems, Problem::toJson));
    }

    private ObjectNode toJson(Entry entry) {
        ArrayNode samples = Json.array();
        for (Taken taken : entry.taken) {
            samples.add(taken.sample
                    .toJson()
                    .put("sample", samples.size() + 1)
                    .put("julia_version", juliaVersion)
                    .put("runner_version", "builtin")
                    .put("source_sha256", entry.item.block().source().sha256())
                    .put("worker_elapsed_seconds", (double) taken.elapsed.toNanos() / 1e9)
                    .set("environment_provenance", environment)
                    .set("input_fingerprints", taken.inputs.fingerprints()));
        }
        return Json.object()
                .put("status", entry.result().outcome() == ItemOutcome.VALIDATED ? "validated" : "not_validated")
                .set("item", entry.item.toJson())
                .set("samples", samples);
    }
}

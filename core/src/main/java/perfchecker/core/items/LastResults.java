package perfchecker.core.items;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import perfchecker.core.UserError;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.store.JudgementStore;
import tools.jackson.databind.JsonNode;

/// The latest result of each item, kept in the package's history.
public record LastResults(Path root) {
    private Path folder() {
        return root.resolve(JudgementStore.HISTORY_PATH).resolve("testitems");
    }

    /// A file for each item, so that runs side by side lose nothing of each other's.
    public void save(ItemResult result) {
        JudgementStore.ignoreHistoryIfItHolds(root, folder());
        CanonicalJson.save(
                fileOf(result.itemId()),
                Json.object()
                        .put("sources_sha256", result.sourcesDigest())
                        .set("samples", Json.array(result.samples(), ItemSample::toJson)));
    }

    /// Empty if the item has not run, or its file is damaged; the next run replaces that.
    public Optional<ItemResult> of(TestItem item) {
        Path file = fileOf(item.id());
        if (!Files.exists(file)) {
            return Optional.empty();
        }
        try {
            JsonNode saved = Json.read(file);
            List<ItemSample> samples =
                    saved.path("samples").valueStream().map(ItemSample::read).toList();
            return Optional.of(new ItemResult(item.id(), samples, Json.text(saved, "sources_sha256")))
                    .filter(_ -> !samples.isEmpty());
        } catch (UserError _) {
            return Optional.empty();
        }
    }

    private Path fileOf(String itemId) {
        return folder().resolve(itemId + ".json");
    }
}

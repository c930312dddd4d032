package perfchecker.core.bundle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import perfchecker.core.TextFiles;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;

/// The size and digest that `integrity.json` lists for each document of a bundle.
final class Integrity {
    static final String FILE = "integrity.json";
    static final String SCHEMA = "perfchecker-bundle-integrity/1";
    private static final String ALGORITHM = "sha256";

    record Entry(String path, long bytes, String sha256) {}

    private final Map<String, Entry> entries;

    private Integrity(Map<String, Entry> entries) {
        this.entries = entries;
    }

    static JsonNode document(List<Entry> entries) {
        return Json.object()
                .put("schema_version", SCHEMA)
                .put("algorithm", ALGORITHM)
                .set(
                        "files",
                        Json.array(
                                entries,
                                entry -> Json.object()
                                        .put("path", entry.path())
                                        .put("bytes", entry.bytes())
                                        .put("sha256", entry.sha256())));
    }

    /// Reads the list and checks the sizes, so that a cut file is refused before it is parsed.
    /// A legacy bundle has no list, and accepts any digest.
    static Integrity read(Path folder) {
        Path file = folder.resolve(FILE);
        if (!Files.exists(file)) {
            return new Integrity(Map.of());
        }
        Map<String, Entry> entries = entries(file);
        for (String name : Bundle.DOCUMENTS) {
            Entry entry = entries.get(name);
            if (entry == null) {
                throw new UserError(file + " does not list " + name + ".");
            }
            checkSize(folder.resolve(name), entry);
        }
        return new Integrity(entries);
    }

    boolean isLegacy() {
        return entries.isEmpty();
    }

    void check(Path document, String sha256) {
        Entry entry = entries.get(document.getFileName().toString());
        if (entry != null && !entry.sha256().equals(sha256)) {
            throw new UserError(document + " has changed: its SHA-256 is not the one in " + FILE + ".");
        }
    }

    private static Map<String, Entry> entries(Path file) {
        JsonNode document = Json.read(file);
        if (!document.path("schema_version").stringValue("").equals(SCHEMA)
                || !document.path("algorithm").stringValue("").equals(ALGORITHM)) {
            throw new UserError(file + " is not a " + SCHEMA + " document with the algorithm " + ALGORITHM + ".");
        }
        var entries = new HashMap<String, Entry>();
        for (JsonNode listed : document.path("files")) {
            var entry = new Entry(
                    listed.path("path").stringValue(""),
                    listed.path("bytes").longValue(-1),
                    listed.path("sha256").stringValue(""));
            if (!Bundle.DOCUMENTS.contains(entry.path())) {
                throw new UserError(file + " lists \"" + entry.path() + "\", which is no document of a bundle.");
            }
            if (entries.put(entry.path(), entry) != null) {
                throw new UserError(file + " lists " + entry.path() + " twice.");
            }
        }
        return entries;
    }

    private static void checkSize(Path document, Entry entry) {
        try {
            long size = Files.size(document);
            if (size != entry.bytes()) {
                throw new UserError(document + " has changed: it has " + size + " bytes, and " + FILE + " lists "
                        + entry.bytes() + ". Converting its line endings, as Git may on Windows, also does this.");
            }
        } catch (IOException e) {
            throw TextFiles.unreadable(document, e);
        }
    }
}

package perfchecker.app.usecase.notebook;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import perfchecker.core.Sha256;
import perfchecker.core.UserError;
import perfchecker.core.json.CanonicalJson;
import perfchecker.core.json.Json;
import perfchecker.core.settings.UserFolders;

/// The notebooks that were opened from each package's window. A damaged list counts as empty.
record RecentNotebooks(UserFolders folders) {
    private static final int MOST = 12;

    List<Path> of(Path root) {
        try {
            return Json.toStrings(Json.read(file(root))).stream()
                    .map(Path::of)
                    .filter(Files::isRegularFile)
                    .toList();
        } catch (UserError | InvalidPathException _) {
            return List.of();
        }
    }

    void add(Path root, Path notebook) {
        save(
                root,
                Stream.concat(Stream.of(notebook), of(root).stream()).distinct().limit(MOST));
    }

    void remove(Path root, Path notebook) {
        save(root, of(root).stream().filter(other -> !other.equals(notebook)));
    }

    private void save(Path root, Stream<Path> notebooks) {
        CanonicalJson.save(file(root), Json.strings(notebooks.toList()));
    }

    private Path file(Path root) {
        return folders.settings()
                .resolve("recent-notebooks", Sha256.of(root.toString()).substring(0, 20) + ".json");
    }
}

package perfchecker.core.settings;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import perfchecker.core.TextFiles;
import perfchecker.core.UserError;
import perfchecker.core.json.Json;
import tools.jackson.databind.JsonNode;

/// The `perfchecker.*` keys of a package's `.vscode/settings.json`.
public record VsCodeSettings(Path root, JsonNode document) {
    public static final String FILE = ".vscode/settings.json";
    private static final String PREFIX = "perfchecker.";

    /// A file without such keys is not ours, and so cannot be at fault.
    public static VsCodeSettings of(Path root) {
        Path file = root.resolve(FILE);
        String text = Files.isRegularFile(file) ? TextFiles.read(file) : "";
        return new VsCodeSettings(
                root, text.contains("\"" + PREFIX) ? Json.parseWithComments(text, file.toString()) : Json.object());
    }

    public Optional<String> text(String key) {
        return Optional.of(Json.text(document, PREFIX + key).replace("${workspaceFolder}", root.toString()))
                .filter(text -> !text.isBlank());
    }

    /// A path, which may be relative to the package.
    public Optional<Path> path(String key) {
        var table = new SettingsTable(document, root.resolve(FILE).toString());
        return text(key).map(text -> root.resolve(table.toPath(PREFIX + key, text)));
    }

    public OptionalInt count(String key) {
        return IntStream.of(document.path(PREFIX + key).intValue(0))
                .filter(count -> count > 0)
                .findFirst();
    }

    <T> List<T> list(String key, Function<JsonNode, T> read) {
        try {
            return document.path(PREFIX + key).valueStream().map(read).toList();
        } catch (UserError e) {
            throw new UserError(root.resolve(FILE) + ", " + PREFIX + key + ": " + e.getMessage(), e);
        }
    }
}

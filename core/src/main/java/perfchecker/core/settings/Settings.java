package perfchecker.core.settings;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// What the user chose.
///
/// @param julia the executable; null to search for one
/// @param cacheLimitBytes the size past which the least recently used environments are removed
/// @param folders the choices for each package folder, by its real path
public record Settings(@Nullable Path julia, long cacheLimitBytes, Map<Path, FolderSettings> folders) {
    public static final Settings DEFAULTS = new Settings(null, 5L << 30, Map.of());

    public FolderSettings forFolder(Path root) {
        return folders.getOrDefault(root, FolderSettings.DEFAULTS);
    }
}

package perfchecker.git;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/// A path and what it holds on each side of a change; null for nothing.
record FileEdit(
        String path, @Nullable FileState before, @Nullable FileState after) {
    FileEdit reversed() {
        return new FileEdit(path, after, before);
    }

    static List<FileEdit> between(Map<String, FileState> before, Map<String, FileState> after) {
        return Stream.concat(before.keySet().stream(), after.keySet().stream())
                .filter(path -> !Objects.equals(before.get(path), after.get(path)))
                .distinct()
                .sorted()
                .map(path -> new FileEdit(path, before.get(path), after.get(path)))
                .toList();
    }

    static List<String> paths(List<FileEdit> edits) {
        return edits.stream().map(FileEdit::path).toList();
    }
}

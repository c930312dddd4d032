package perfchecker.core.proposal;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/// What a proposal does to one file. Paths start at the top of the repository.
///
/// @param oldPath differs from `path` for a rename
/// @param diff a unified diff to read, with control characters made visible
/// @param notes what the diff cannot show, as sentences
public record ChangedFile(
        Kind kind, String oldPath, String path, int added, int removed, String diff, List<String> notes) {

    public enum Kind {
        ADDED,
        MODIFIED,
        DELETED,
        RENAMED;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Stream<String> paths() {
        return Stream.of(oldPath, path).distinct();
    }

    public String title() {
        return Visible.line(kind == Kind.RENAMED ? oldPath + " → " + path : path);
    }

    public String counts() {
        return added + removed == 0 ? "" : "+" + added + " −" + removed;
    }
}

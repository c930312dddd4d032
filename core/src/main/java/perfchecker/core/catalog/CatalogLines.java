package perfchecker.core.catalog;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/// Finds the line of a key for an error message, since the TOML parser keeps no positions.
final class CatalogLines {
    private static final Pattern ENTRY_HEADER = Pattern.compile("\\s*\\[\\[\\s*[\"']?scenarios[\"']?\\s*]].*");

    private final Path file;
    private final List<String> lines;
    private final int[] headers;
    private final int entryCount;

    CatalogLines(Path file, String text, int entryCount) {
        this.file = file;
        this.lines = text.replace("\uFEFF", "").lines().toList();
        this.headers = IntStream.range(0, lines.size())
                .filter(line -> ENTRY_HEADER.matcher(lines.get(line)).matches())
                .toArray();
        this.entryCount = entryCount;
    }

    /// `file:line` of a top-level key, or the first line when it is absent.
    String ofTopLevel(String key) {
        return locate(key, 0, headers.length == 0 ? lines.size() : headers[0]);
    }

    /// `file:line` of an entry's key, or of its header when the key is absent.
    String ofEntry(int entry, String key) {
        if (headers.length != entryCount) {
            // The entries are written as one inline array.
            return ofTopLevel("scenarios");
        }
        return locate(key, headers[entry], entry + 1 < headers.length ? headers[entry + 1] : lines.size());
    }

    private String locate(String key, int from, int to) {
        Pattern assignment = Pattern.compile("\\s*[\"']?" + key + "[\"']?\\s*=.*");
        int index = IntStream.range(from, to)
                .filter(line -> assignment.matcher(lines.get(line)).matches())
                .findFirst()
                .orElse(from);
        return file + ":" + (index + 1);
    }
}

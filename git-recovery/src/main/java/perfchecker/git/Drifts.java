package perfchecker.git;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import perfchecker.core.Folders;

/// Compares the disk with what a swap expects to find.
record Drifts(Disk disk) {
    /// The expected files that differ, each with a word that says how.
    ///
    /// @param mayBeAbsent what a sparse checkout leaves out
    List<String> changed(Map<String, FileState> expected, Set<String> mayBeAbsent) {
        return expected.keySet().parallelStream()
                .flatMap(path -> {
                    FileState found = disk.state(path);
                    if (found == null) {
                        return mayBeAbsent.contains(path) ? Stream.empty() : Stream.of(path + " (deleted)");
                    }
                    return disk.matches(found, expected.get(path)) ? Stream.empty() : Stream.of(path + " (modified)");
                })
                .sorted()
                .toList();
    }

    /// What stands where the edits add a file or need a folder, and is not removed by them. It may be ignored by Git.
    List<String> inTheWay(List<FileEdit> edits) throws IOException {
        Set<String> removed = edits.stream()
                .filter(edit -> edit.after() == null)
                .map(FileEdit::path)
                .collect(Collectors.toSet());
        Set<String> emptied = TreePaths.foldersAbove(removed);
        var blocking = new TreeSet<String>();
        for (FileEdit edit : edits) {
            if (edit.before() == null) {
                collect(firstNonFolder(edit.path()), removed, emptied, blocking);
            }
        }
        return blocking.stream().map(path -> path + " (in the way)").toList();
    }

    /// The outermost step on the way to `path` that is no folder, or else the path itself.
    private String firstNonFolder(String path) {
        return TreePaths.foldersAbove(path).stream()
                .filter(above -> !disk.isFolder(above))
                .map(above -> above.substring(0, above.length() - 1))
                .findFirst()
                .orElse(path);
    }

    private void collect(String path, Set<String> removed, Set<String> emptied, Set<String> blocking)
            throws IOException {
        Path place = disk.top().resolve(path);
        if (disk.isFolder(path) && emptied.contains(path + "/")) {
            for (Path child : Folders.children(place)) {
                collect(path + "/" + child.getFileName(), removed, emptied, blocking);
            }
        } else if (!removed.contains(path) && Files.exists(place, LinkOption.NOFOLLOW_LINKS)) {
            blocking.add(path);
        }
    }
}

package perfchecker.git;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Collectors;

/// Paths as Git spells them: from the top, with `/`. A folder's ends in `/`, and the top's is empty.
final class TreePaths {
    private TreePaths() {}

    /// The folders above a path, from the outermost one below the top.
    static List<String> foldersAbove(String path) {
        var folders = new ArrayList<String>();
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            folders.add(path.substring(0, slash + 1));
        }
        return folders;
    }

    /// A folder sorts before all that is in it.
    static NavigableSet<String> foldersAbove(Collection<String> paths) {
        return paths.stream()
                .map(TreePaths::folderOf)
                .distinct()
                .flatMap(folder -> foldersAbove(folder).stream())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    static String folderOf(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    static String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /// The folder's spelling for a name that has no closing `/`.
    static String asFolder(String name) {
        return name.isEmpty() ? "" : name + "/";
    }
}

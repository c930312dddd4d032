package perfchecker.core.revision;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import perfchecker.core.UserError;
import perfchecker.core.json.Toml;
import perfchecker.core.source.FileTree;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.StringNode;

/// What a package's behaviour rests on: its code and dependencies, and those of its siblings in the repository.
final class PackageSources {
    static final List<String> PROJECT_FILES = List.of("JuliaProject.toml", "Project.toml");

    private static final Pattern SOURCE =
            Pattern.compile("(src|ext|deps)/.*|(Julia)?(Manifest(-v[\\d.]+)?|Artifacts|LocalPreferences)\\.toml");

    /// What a release or a new test changes without touching the package's behaviour.
    private static final List<String> INERT_KEYS = List.of("version", "authors", "extras", "targets");

    private final FileTree tree;

    /// Each project of the repository, by its folder with a closing `/`.
    private final Map<String, JsonNode> projects = new TreeMap<>();

    private PackageSources(FileTree tree) {
        this.tree = tree;
        for (String path : tree.files().keySet()) {
            String folder = path.substring(0, path.lastIndexOf('/') + 1);
            if (PROJECT_FILES.contains(path.substring(folder.length()))) {
                projects.putIfAbsent(folder, read(path));
            }
        }
    }

    /// Equal for revisions in which the package is the same.
    static String key(FileTree tree, PackagePaths paths) {
        var sources = new PackageSources(tree);
        var folders = new TreeSet<String>();
        sources.collect(paths.of(""), folders);
        return folders.stream().map(sources::keyOf).collect(Collectors.joining());
    }

    private void collect(String folder, Set<String> folders) {
        JsonNode project = projects.get(folder);
        if (project != null && folders.add(folder)) {
            projects.forEach((sibling, other) -> {
                if (project.path("deps").has(other.path("name").asString(""))) {
                    collect(sibling, folders);
                }
            });
        }
    }

    private String keyOf(String folder) {
        FileTree sources = tree.filter(path -> path.startsWith(folder)
                && SOURCE.matcher(path.substring(folder.length())).matches());
        return sources.contentKey() + projects.get(folder);
    }

    /// A project that does not parse stands for its text; building its environment will name the error.
    private JsonNode read(String path) {
        String text = tree.readText(path).orElseThrow();
        try {
            return Toml.parse(text, path).asObject().without(INERT_KEYS);
        } catch (UserError _) {
            return StringNode.valueOf(text);
        }
    }
}

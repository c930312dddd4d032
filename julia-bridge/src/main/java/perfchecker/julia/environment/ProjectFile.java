package perfchecker.julia.environment;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import perfchecker.core.json.Toml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/// What a `Project.toml` declares. The maps of packages go from name to UUID.
///
/// @param deps without those that are also weak, which Julia treats as weak only
/// @param extensions the packages that trigger each extension
/// @param workspace the folders of a workspace's members
public record ProjectFile(
        @Nullable String name,
        @Nullable String uuid,
        @Nullable String version,
        NavigableMap<String, String> deps,
        NavigableMap<String, String> weakdeps,
        NavigableMap<String, String> extras,
        NavigableMap<String, String> compat,
        Map<String, Source> sources,
        NavigableMap<String, List<String>> extensions,
        List<String> workspace,
        @Nullable String entryFile,
        @Nullable String manifest,
        JsonNode preferences) {

    /// Where a dependency comes from instead of a registry.
    public sealed interface Source {
        record Folder(String path) implements Source {}

        record Git(
                String url, @Nullable String rev, @Nullable String subdir) implements Source {}
    }

    /// Reads a project. An error names `origin`.
    public static ProjectFile parse(String text, String origin) {
        var table = new TomlTable(Toml.parse(text, origin), origin);
        NavigableMap<String, String> deps = table.uuids("deps");
        NavigableMap<String, String> weakdeps = table.uuids("weakdeps");
        deps.keySet().removeAll(weakdeps.keySet());
        var extensions = new TreeMap<String, List<String>>();
        TomlTable triggers = table.table("extensions");
        triggers.keys().forEach(extension -> extensions.put(extension, triggers.texts(extension)));
        return new ProjectFile(
                table.text("name"),
                table.uuid("uuid"),
                table.text("version"),
                deps,
                weakdeps,
                table.uuids("extras"),
                table.textsByKey("compat"),
                sources(table.table("sources")),
                extensions,
                table.table("workspace").texts("projects"),
                table.text("entryfile"),
                table.text("manifest"),
                table.table("preferences").node());
    }

    /// Stands in for a package whose own file cannot be read.
    static ProjectFile withOnly(NavigableMap<String, String> deps, NavigableMap<String, String> compat) {
        NavigableMap<String, String> none = Collections.emptyNavigableMap();
        return new ProjectFile(
                null,
                null,
                null,
                deps,
                none,
                none,
                compat,
                Map.of(),
                Collections.emptyNavigableMap(),
                List.of(),
                null,
                null,
                MissingNode.getInstance());
    }

    /// The UUID of a package that this project names in any way.
    Optional<String> uuidOf(String packageName) {
        if (packageName.equals(name)) {
            return Optional.ofNullable(uuid);
        }
        return Stream.of(deps, extras, weakdeps)
                .flatMap(section -> Stream.ofNullable(section.get(packageName)))
                .findFirst();
    }

    private static Map<String, Source> sources(TomlTable table) {
        var sources = new HashMap<String, Source>();
        for (String name : table.keys()) {
            TomlTable source = table.table(name);
            String path = source.text("path");
            String url = source.text("url");
            if (path != null) {
                sources.put(name, new Source.Folder(path));
            } else if (url != null) {
                sources.put(name, new Source.Git(url, source.text("rev"), source.text("subdir")));
            }
        }
        return sources;
    }
}
